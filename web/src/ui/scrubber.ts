import { button } from "./controls";
import { fill, h, setAttributes } from "./dom";
import { icon } from "./icons";
import { runKey } from "./keys";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

/** Steps, plays and scrubs through the frames 0 to `length - 1`. */
export class Scrubber {
  readonly element: HTMLElement;
  private frame = 0;
  private length = 1;
  private animation: number | undefined;

  private readonly slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  private readonly counter = h("span", { class: "counter" });
  private readonly playButton = button("Play", () => this.toggle(), { kind: "icon" });
  private readonly speed = h(
    "select",
    { "aria-label": "Speed" },
    SPEEDS.map((value) => h("option", { value, selected: value === 1 }, `${value}×`)),
  );

  /** `rate` is in frames a second at normal speed. Fast play skips frames. */
  constructor(
    private readonly show: (frame: number) => void,
    private readonly rate = 4,
  ) {
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    this.playButton.classList.add("play-button");
    this.element = h(
      "div",
      { class: "scrubber", role: "group", "aria-label": "Playback" },
      button("Step back", () => this.seek(this.frame - 1), { kind: "icon", icon: "left" }),
      this.playButton,
      button("Step forward", () => this.seek(this.frame + 1), { kind: "icon", icon: "right" }),
      this.slider,
      this.counter,
      this.speed,
    );
    this.pause();
  }

  /** Starts afresh, paused at `frame`. */
  load(length: number, frame = 0): void {
    this.length = length;
    this.slider.max = String(length - 1);
    this.seek(frame);
  }

  seek(frame: number): void {
    this.pause();
    this.go(frame);
  }

  play(): void {
    this.seek(this.atEnd() ? 0 : this.frame);
    this.showPlaying(true);
    let position = this.frame;
    let before = performance.now();
    const tick = (now: number) => {
      position += (Math.max(0, now - before) / 1000) * this.rate * Number(this.speed.value);
      before = now;
      if (Math.floor(position) !== this.frame) this.go(Math.floor(position));
      if (this.atEnd() || !this.element.isConnected) this.pause();
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.animation !== undefined) cancelAnimationFrame(this.animation);
    this.animation = undefined;
    this.showPlaying(false);
  }

  onKey(event: KeyboardEvent): boolean {
    return runKey(event, {
      " ": () => this.toggle(),
      ArrowLeft: () => this.seek(this.frame - 1),
      ArrowRight: () => this.seek(this.frame + 1),
      Home: () => this.seek(0),
      End: () => this.seek(this.length),
    });
  }

  private atEnd(): boolean {
    return this.frame === this.length - 1;
  }

  private toggle(): void {
    if (this.animation === undefined) this.play();
    else this.pause();
  }

  private go(frame: number): void {
    this.frame = Math.max(0, Math.min(frame, this.length - 1));
    this.slider.value = String(this.frame);
    this.counter.textContent = `${this.frame} / ${this.length - 1}`;
    this.show(this.frame);
  }

  private showPlaying(playing: boolean): void {
    const label = playing ? "Pause" : "Play";
    setAttributes(this.playButton, { "aria-label": label, title: `${label} (Space)` });
    fill(this.playButton, icon(playing ? "pause" : "play"));
  }
}
