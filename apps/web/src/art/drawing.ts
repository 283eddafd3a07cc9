/** A picture in a box of 60 by 48: paths in four inks, laid down in this order. */
export interface Drawing {
  pale?: string;
  gold?: string;
  dark?: string;
  /** Stroked, not filled. */
  line?: string;
  /** Degrees, about the middle. */
  tilt?: number;
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function drop(x: number, y: number, size: number): string {
  return `M${x} ${y - 2 * size}l${0.87 * size} ${1.5 * size}a${size} ${size} 0 1 1 ${-1.74 * size} 0z`;
}

export function spark(x: number, y: number, size: number): string {
  return `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}z`;
}

/** Someone in a cloak, with the head at a point. */
export function figure(x: number, y: number, size: number): string {
  return `${oval(x, y, size)}M${x - 2 * size} ${y + 7 * size}q0 ${-5.8 * size} ${2 * size} ${-5.8 * size}t${2 * size} ${5.8 * size}z`;
}
