#include "wumpus/odds/proposal.hpp"

#include <algorithm>

namespace spelunk::wumpus {
namespace {

/// These were tuned on played positions, and affect only how fast the error falls.
constexpr std::size_t most_dealers = 48;
constexpr double caves_a_dealer = 40;
constexpr double learning_caution = 16;
constexpr int fair_share = 8;

std::size_t slot(Kind kind) { return static_cast<std::size_t>(kind); }

}  // namespace

Proposal::Proposal(const Layout& kinds, Level level)
    : kinds_(kinds), level_(level), open_(kinds.undecided()), dealers_{make_dealer({}, 1)} {}

/// `caution` is how many caves' worth of the rules' own odds are added to `counts`.
Proposal::Dealer Proposal::make_dealer(const Odds& counts, double caution) const {
  constexpr int whole = 1 << bits;
  Dealer dealer;
  Layout kinds = kinds_;
  for (const Cell cell : open_) {
    std::array<double, 3> wanted{};
    for (const Kind kind : kinds_of_cell) {
      if (!kinds.of(kind).has(cell)) continue;
      wanted[slot(kind)] = counts[cell][slot(kind)] + caution * chance_of(kind, level_);
    }
    const double total = wanted[0] + wanted[1] + wanted[2];
    std::array<int, 3> parts{};
    std::transform(wanted.begin(), wanted.end(), parts.begin(), [&](double part) {
      return part == 0 ? 0 : std::max(1, static_cast<int>(whole * part / total));
    });
    *std::max_element(parts.begin(), parts.end()) += whole - parts[0] - parts[1] - parts[2];

    const int slash = parts[slot(Kind::slash)];
    for (int bit = 0; bit < bits; ++bit) {
      if ((slash >> bit & 1) != 0) dealer.slash[bit] |= Cells::only(cell);
      if (((whole - parts[slot(Kind::room)]) >> bit & 1) != 0) dealer.hallway[bit] |= Cells::only(cell);
    }
    for (const Kind kind : kinds_of_cell) {
      dealer.bias[cell][slot(kind)] = parts[slot(kind)] / (whole * chance_of(kind, level_));
    }
  }
  return dealer;
}

Layout Proposal::draw(Random& random) const {
  const Dealer& dealer = dealers_[random.pick(rota_)];
  // Compares a random number with each threshold in all cells at once, lowest bit first.
  Cells slashes;
  Cells hallways;
  for (int bit = 0; bit < bits; ++bit) {
    const Cells ones = Cells::from_bits(random.bits());
    slashes = (slashes & dealer.slash[bit]) | ((slashes | dealer.slash[bit]) - ones);
    hallways = (hallways & dealer.hallway[bit]) | ((hallways | dealer.hallway[bit]) - ones);
  }
  slashes |= kinds_.slashes - open_;
  const Cells rooms = kinds_.rooms - hallways;
  return {rooms, slashes, ~(rooms | slashes)};
}

double Proposal::bias_toward(const Dealer& dealer, const Layout& layout) const {
  double rooms = dealer.share;
  double slashes = 1;
  double backslashes = 1;
  for (const Cell cell : layout.rooms & open_) rooms *= dealer.bias[cell][slot(Kind::room)];
  for (const Cell cell : layout.slashes & open_) slashes *= dealer.bias[cell][slot(Kind::slash)];
  for (const Cell cell : layout.backslashes & open_) backslashes *= dealer.bias[cell][slot(Kind::backslash)];
  return rooms * slashes * backslashes;
}

double Proposal::weight(const Layout& layout) const {
  double bias = 0;
  for (const Dealer& dealer : dealers_) bias += bias_toward(dealer, layout);
  return static_cast<double>(rota_.size()) / bias;
}

void Proposal::tally(Odds& counts, const Layout& layout, double weight) const {
  for (const Cell cell : open_) counts[cell][slot(layout.kind_of(cell))] += weight;
}

void Proposal::add_dealer_like(const Layout& layout) {
  Odds counts{};
  tally(counts, layout, 1);
  const int share = dealers_.back().share;
  dealers_.push_back(make_dealer(counts, 2));
  dealers_.back().share = share;
  fill_rota();
}

/// One round of expectation maximisation: each cave teaches the dealers likeliest to deal it.
void Proposal::learn_from(const std::vector<WeightedCave>& caves, Random& random) {
  double total = 0;
  for (const WeightedCave& one : caves) total += one.weight;
  const auto wanted = std::min(most_dealers, 2 + static_cast<std::size_t>(total / caves_a_dealer));
  for (const WeightedCave& model : resampled(caves, wanted, random)) {
    if (dealers_.size() <= wanted) add_dealer_like(model.cave.layout);
  }

  std::vector<Odds> counts(dealers_.size());
  std::vector<double> credit(dealers_.size());
  std::vector<double> bias(dealers_.size());
  for (const auto& [cave, weight] : caves) {
    double all = 0;
    for (std::size_t dealer = 1; dealer < dealers_.size(); ++dealer) {
      all += bias[dealer] = bias_toward(dealers_[dealer], cave.layout);
    }
    for (std::size_t dealer = 1; dealer < dealers_.size(); ++dealer) {
      const double part = bias[dealer] / all;
      if (part < 0.03) continue;
      tally(counts[dealer], cave.layout, part * weight);
      credit[dealer] += part * weight;
    }
  }
  dealers_[0].share = fair_share;
  for (std::size_t dealer = 1; dealer < dealers_.size(); ++dealer) {
    dealers_[dealer] = make_dealer(counts[dealer], std::min(learning_caution, 1 + total / 4));
    dealers_[dealer].share = 1 + static_cast<int>(100 * credit[dealer] / total);
  }
  fill_rota();
}

void Proposal::fill_rota() {
  rota_.clear();
  for (std::size_t dealer = 0; dealer < dealers_.size(); ++dealer) {
    rota_.insert(rota_.end(), dealers_[dealer].share, dealer);
  }
}

}  // namespace spelunk::wumpus
