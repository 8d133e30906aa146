import { useMemo } from "preact/hooks";
import type { Peg } from "../generated/protocol";
import { pixelRatio, type Size, useSize } from "../platform/size";

/** Across in pegs and up in disk heights, from the foot of the left peg. */
export type Spot = { x: number; y: number };
/** In CSS pixels, from the tower's top left corner. */
export type Point = { left: number; top: number };
export type Shape = Point & Size & { radius: number };

/** As a share of the tower's width, so that a tall box does not turn disks into blocks. */
const THICKEST_ROW = 0.11;

const clamp = (least: number, value: number, most: number) => Math.min(Math.max(value, least), most);

/** Where each part of a tower goes in a box of this size. Every edge lies on a device pixel. */
export class Geometry {
  /** The height at which a disk crosses from peg to peg. */
  readonly over: number;
  readonly row: number;
  private readonly poleRows: number;
  private readonly column: number;
  private readonly thickness: number;
  private readonly floor: number;

  constructor(
    readonly size: Size,
    readonly ratio: number,
    private readonly disks: number,
    roomToLift: boolean,
  ) {
    const { width, height } = size;
    this.poleRows = (roomToLift ? Math.max(disks, 4) : disks) + 0.5;
    this.over = this.poleRows + (roomToLift ? 0.25 : -0.5);
    this.column = width / 3;
    this.thickness = this.snap(clamp(2, Math.min(0.03 * height, 0.02 * width), 12));
    this.floor = Math.floor(height * ratio) / ratio - this.thickness;
    this.row = clamp(0, this.floor / (roomToLift ? this.over + 1.1 : this.poleRows), THICKEST_ROW * width);
  }

  /** It reaches into its base, which hides its rounded foot. */
  pole(peg: Peg) {
    const height = this.row * this.poleRows;
    return this.shape(peg, this.floor - height, this.thickness, height + this.thickness, this.thickness / 2);
  }

  base(peg: Peg) {
    return this.shape(peg, this.floor, 0.94 * this.column, this.thickness, this.thickness / 2);
  }

  disk(disk: number, { x, y }: Spot) {
    const width = this.column * (0.34 + (0.56 * (disk - 1)) / (this.disks - 1));
    return this.shape(x, this.floor - this.row * (y + 1), width, 0.93 * this.row, 0.42 * this.row);
  }

  /** The spot of a disk that is held at this point, kept within the tower. */
  spotAt({ left, top }: Point): Spot {
    return {
      x: clamp(0, left / this.column - 0.5, 2),
      y: Math.max((this.floor - Math.max(top, 0)) / this.row - 0.5, 0),
    };
  }

  private shape(x: number, top: number, width: number, height: number, radius: number): Shape {
    const left = this.column * (x + 0.5) - width / 2;
    return { left: this.snap(left), top: this.snap(top), width: this.snap(width), height: this.snap(height), radius };
  }

  private snap(pixels: number) {
    return Math.round(pixels * this.ratio) / this.ratio;
  }
}

/** The geometry of a tower that fills the element, once that has a size. */
export function useGeometry(disks: number, roomToLift = false) {
  const [element, size] = useSize<HTMLDivElement>();
  const ratio = pixelRatio.value;
  const geometry = useMemo(
    () => (size.width > 0 && size.height > 0 ? new Geometry(size, ratio, disks, roomToLift) : undefined),
    [size, ratio, disks, roomToLift],
  );
  return [element, geometry] as const;
}
