// What every part of the screen is given.

import type { Arcade } from '../core/arcade';
import type { Cell, Command, Description, Part, Tab, ViewModel } from '../../generated/page';
import type { Content } from '../../lib/elements';
import type { Words } from '../../lib/words';
import type { Board } from './board';
import type { ScreenReader } from './screen-reader';

/** What depends on the room, or is unfolded. The session does not care. */
export interface Opened {
  /** `wide` has room for everything. `tall` and `flat` are a phone, upright and on its side. */
  layout: 'wide' | 'tall' | 'flat';
  /** There is room for the moves under the tabs. */
  isRoomy: boolean;
  /** The names of the things that are unfolded. */
  unfolded: Set<string>;
  dialog?: () => Content;
}

export interface Ui {
  readonly arcade: Arcade;
  readonly board: Board;
  readonly reader: ScreenReader;
  /** The one that is open under a tab. */
  readonly panel: Panel | undefined;
  readonly opened: Opened;
  readonly view: ViewModel;
  readonly game: Description;
  readonly words: Words;
  shows(part: Part): boolean;
  /** A listener that sends a command. */
  sends(command: Command): () => void;
  showTab(tab: Tab, section?: string): void;
  /** Adds the styles of a part that has just loaded. */
  adopt(sheet: CSSStyleSheet): void;
  toggle(name: string): void;
  /** Stops the game while something covers it. */
  setCovered(cause: string, isCovered: boolean): void;
  /** Brings the screen up to date soon. */
  update(): void;
  /** Does so now. */
  flush(): void;
}

/** The play view, the study view, or the one for a lecture. */
export interface Screen {
  sheet: CSSStyleSheet;
  /** Called before each drawing, even while the other one is shown. */
  update?(): void;
  panel?(): Panel | undefined;
  render(): Content;
}

export type ScreenMaker = (ui: Ui) => Screen;

/** A view under a tab. It lasts for as long as it is chosen. */
export interface Panel {
  /** Called before each drawing, to ask for what the panel lacks. */
  update?(): void;
  render(): Content;
  /** Shown in the row that chooses it. */
  besideChooser?(): Content;
  /** Takes clicks on the board in place of the game. */
  onPoint?: (cell: Cell) => void;
  /** Shown in place of the board. */
  cover?: () => Content;
  /** Shown under the cover. With it, the game keeps its autoplay switch and its timeline. */
  controls?: () => Content;
  /** For a lecture: how many the position on screen has, once that is known. */
  pages?(): Pages | undefined;
  /** One of them, from 1. Without it, the lecture tells of the last move. */
  slide?(page: number): Slide | undefined;
  close?(): void;
}

export interface Pages {
  count: number;
  /** The move that they arrive at. */
  action?: string;
}

export interface Slide {
  /** Without one, the choice of what is shown. */
  title?: Content;
  words: Content;
  /** A table or a small picture, which stays when a lesson replaces the words. */
  aside?: Content;
  /** A line of numbers under it. */
  foot?: Content;
}

/** It may first have something to load. */
export type PanelMaker = (ui: Ui) => Panel | Promise<Panel>;
