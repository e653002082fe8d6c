// The built-in bot's deductions, with the mistakes that bots' authors make round them.

#include <iostream>

#include "planted.hpp"
#include "spelunk/wumpus/hunter.hpp"

namespace spelunk::planted {

void hunt_wumpus(std::string_view bug) {
  std::string line;
  std::getline(std::cin, line);
  const wumpus::Greeting greeting = wumpus::parse_greeting(line);
  wumpus::Hunter hunter(greeting.level, greeting.rules);
  Heading last = Heading::north;
  while (std::getline(std::cin, line) && !wumpus::parse_ending(line)) {
    const wumpus::Sight sight = wumpus::parse_sight(line);
    hunter.observe(sight);
    // Where nothing is certain, any loss is a fair one.
    wumpus::Action action = hunter.next_certain().value_or(wumpus::Action{Heading::north, true});
    if (bug == "straight-hallways" && !sight.exits.has(last)) action = {last, false};
    if (bug == "hasty-shot" && hunter.notes().blood.size() == 3) action.shoot = true;
    last = action.heading;
    std::cout << to_line(action) << '\n';
  }
}

}  // namespace spelunk::planted
