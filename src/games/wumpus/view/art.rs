//! The cave's sprites. Each is drawn in a box from −50 to 50.

use crate::kernel::view::Shape::Path;
use crate::kernel::view::{Color, Paint, Painter, Place, Point, Shape, point, sine};

const OUTLINE: Color = Color::rgb(0x1b1220);
const GOLD: Color = Color::rgb(0xffcf3f);
const WOOD: Color = Color::rgb(0xc9975a);
const BONE: Color = Color::rgb(0xf6ecd2);

const TILE: Shape = Path(
    "M-40-48-8-47 14-48.5 40-47Q48-47 48-39L47-6 48.5 18 47 40Q47 48 39 48L8 47-16 48.5\
     -40 47Q-48 47-48 39L-47 10-48.5-14-47-40Q-47-48-40-48Z",
);

/// A cell that nobody has seen.
pub(super) fn darkness(painter: &mut dyn Painter) {
    painter.solid(TILE, Color::rgb(0x2c2439));
    painter.solid(
        Path("M-47-14-20-30 6-12-6 18-47 10ZM14 48 22 20 47 12V40Q47 48 39 48Z"),
        Color::rgb(0x312940),
    );
    painter.stroke(
        Path("M-20-30-14-46M6-12 30-22 46-16M-6 18 22 20M-6 18-18 46"),
        Color::rgb(0x251e31),
        1.6,
    );
}

pub(super) fn floor(painter: &mut dyn Painter, is_visited: bool) {
    painter.solid(TILE, Color::rgb(if is_visited { 0x75573f } else { 0x463b4b }));
    let shade = Color::BLACK.alpha(0.14);
    painter.stroke(TILE, shade, 2.5);
    painter.stroke(Path("M-46 16-34 20-28 30M-34 20-24 17M24-46 27-36 36-32"), shade, 1.5);
    for (x, y, radius) in [(30.0, 32.0, 4.5), (37.0, 26.0, 2.5), (-14.0, -34.0, 3.0)] {
        painter.solid(Shape::ellipse(x, y, radius, radius * 0.75), Color::WHITE.alpha(0.09));
    }
}

pub(super) fn wall(painter: &mut dyn Painter) {
    painter.solid(TILE, Color::rgb(0x7d7088));
    painter.stroke(Path("M-47-16H47M-47 16H47M0-47V-16M-24-16V16M24-16V16M0 16V47"), OUTLINE, 3.0);
}

pub(super) fn ladder(painter: &mut dyn Painter) {
    let ladder = Path("M-14-48V48M14-48V48M-14-32H14M-14-11H14M-14 10H14M-14 31H14");
    painter.stroke(ladder, OUTLINE.alpha(0.6), 10.0);
    painter.stroke(ladder, WOOD, 5.5);
}

pub(super) fn pit(painter: &mut dyn Painter) {
    let rim = Path("M-48 0-40-20-22-31 2-34 26-30 42-17 49 2 40 22 20 32-4 35-28 30-43 18Z");
    painter.outlined(rim, Color::rgb(0x7d7088), OUTLINE, 2.5);
    let (inner, outer) = (Color::BLACK, Color::rgb(0x2a2036));
    let hole = Path("M-41 1-33-16-18-24 2-27 22-23 35-13 42 3 33 18 17 26-4 28-24 24-36 14Z");
    painter.fill(hole, Paint::Radial { center: point(0.0, 14.0), radius: 46.0, inner, outer });
    painter.solid(Shape::ellipse(0.0, 9.0, 29.0, 17.0), Color::BLACK);
    let cracks = Path("M-18-24-16-11M2-27V-13M22-23 19-10M-33-16-29-5M35-13 31-3");
    painter.stroke(cracks, Color::rgb(0x43364f), 2.0);
}

pub(super) fn gold(painter: &mut dyn Painter, seconds: f32) {
    let (inner, outer) = (GOLD.alpha(0.55), GOLD.alpha(0.0));
    let center = point(0.0, 6.0);
    painter.fill(Shape::circle(center, 58.0), Paint::Radial { center, radius: 58.0, inner, outer });
    for corner in [point(-22.0, 22.0), point(22.0, 22.0), point(0.0, -2.0)] {
        painter.within(Place::at(corner), |painter| {
            painter.outlined(Path("M-22 12-15-12H15L22 12Z"), GOLD, Color::rgb(0x8a5a00), 3.0);
            painter.solid(Path("M-13.5-10H13.5L15.5-3H-15.5Z"), Color::rgb(0xfff0a8));
        });
    }
    for (index, at) in [point(-28.0, -18.0), point(27.0, -26.0)].into_iter().enumerate() {
        let twinkle = 0.8 + 0.3 * sine(seconds * 5.0 + index as f32 * 2.5);
        painter.within(Place::at(at).scaled(twinkle, twinkle), |painter| {
            painter.solid(Path("M0-13Q2-2 13 0 2 2 0 13-2 2-13 0-2-2 0-13Z"), Color::WHITE);
        });
    }
}

pub(super) fn wumpus(painter: &mut dyn Painter, is_alive: bool, seconds: f32) {
    let fur = Color::rgb(if is_alive { 0xc2418f } else { 0x857a90 });
    let breath = if is_alive { 1.0 + 0.025 * sine(seconds * 3.0) } else { 0.86 };
    painter.solid(Shape::ellipse(0.0, 44.0, 42.0, 7.0), Color::BLACK.alpha(0.3));
    painter.within(Place::at(point(0.0, 44.0 * (1.0 - breath))).scaled(1.0, breath), |painter| {
        let horns = Path("M-30-22Q-48-30-41-52-34-38-17-35ZM30-22Q48-30 41-52 34-38 17-35Z");
        painter.outlined(horns, BONE, OUTLINE, 3.0);
        let body = Path(
            "M0-38 6-46 10-37Q34-32 39-8L47-2 41 4 48 15 41 18Q42 30 34 36L37 45H13L11 39H-11\
             L-13 45H-37L-34 36Q-42 30-41 18L-48 15-41 4-47-2-39-8Q-34-32-12-37L-7-45Z",
        );
        painter.outlined(body, fur, OUTLINE, 3.0);
        painter.solid(Shape::ellipse(0.0, 18.0, 31.0, 18.0), Color::WHITE.alpha(0.14));
        if is_alive {
            for x in [-15.0, 15.0] {
                painter.outlined(
                    Shape::circle(point(x, -12.0), 10.0),
                    Color::rgb(0xfff27a),
                    OUTLINE,
                    2.5,
                );
                painter.solid(Shape::ellipse(x * 0.87, -10.5, 3.2, 5.5), OUTLINE);
            }
            painter.stroke(Path("M-28-26-6-18M28-26 6-18"), OUTLINE, 5.0);
            painter.outlined(
                Path("M-26 6Q0 13 26 6 22 31 0 31T-26 6Z"),
                Color::rgb(0x420b24),
                OUTLINE,
                2.5,
            );
            painter.solid(Path("M-10 29Q0 19 10 29 0 32-10 29Z"), Color::rgb(0xff7d8f));
            painter.solid(
                Path("M-21 8-16 21-10 10ZM21 8 16 21 10 10ZM-6 10-3 16 0 10 3 16 6 10Z"),
                BONE,
            );
        } else {
            let face = Path("M-22-18-9-5M-9-18-22-5M22-18 9-5M9-18 22-5M-18 16Q0 8 18 16");
            painter.outlined(
                Path("M2 13V24A6 6 0 0 0 14 24V15Z"),
                Color::rgb(0xff7d8f),
                OUTLINE,
                2.0,
            );
            painter.stroke(face, OUTLINE, 4.5);
        }
    });
}

pub(super) fn breeze(painter: &mut dyn Painter, phase: f32) {
    let gusts =
        ["M-42-12H12A13 13 0 1 0-1-25", "M-32 6H32A11 11 0 1 0 21-5", "M-44 24H6A10 10 0 1 1-4 34"];
    for (index, gust) in gusts.into_iter().enumerate() {
        let drift = point(6.0 * sine(phase * 2.2 + index as f32 * 1.7), 0.0);
        wisp(painter, gust, drift, Color::rgb(0x9fe0ff));
    }
}

pub(super) fn stench(painter: &mut dyn Painter, phase: f32) {
    for x in [-27.0, 0.0, 27.0] {
        let drift = point(x, 7.0 * sine(phase * 2.0 + x / 12.0));
        wisp(painter, "M0 32Q-15 16 0 0T0-32", drift, Color::rgb(0xa9e34b));
    }
}

fn wisp(painter: &mut dyn Painter, path: &'static str, at: Point, color: Color) {
    painter.within(Place::at(at), |painter| {
        painter.stroke(Path(path), OUTLINE.alpha(0.45), 13.0);
        painter.stroke(Path(path), color, 7.5);
    });
}

/// In chalk: a pit or the wumpus with a question mark, or a tick.
pub(super) fn pencil_mark(painter: &mut dyn Painter, kind: u8) {
    let question = "M28-14Q29-28 40-27T46-10Q39-5 39 4M39 17V18";
    let strokes = match kind {
        0 => ["M-50 2C-50-24 16-26 17 0S-50 28-50 2M-39 6C-32-10 0-10 7 4", question],
        1 => [
            "M-42 26V-4Q-54-18-45-34L-33-19Q-17-26-1-19L11-34Q20-18 8-4V26ZM-27-4V-2M-7-4V-2M-30 13-23 8-17 14-11 8-4 13",
            question,
        ],
        _ => ["M-28 2-8 22 30-22", ""],
    };
    for stroke in strokes.into_iter().filter(|stroke| !stroke.is_empty()) {
        painter.stroke(Path(stroke), Color::rgb(if kind < 2 { 0xece6fa } else { 0xa9f0c8 }), 5.5);
    }
}

/// The way that the explorer faces, on the floor.
pub(super) fn heading(painter: &mut dyn Painter) {
    painter.outlined(Path("M35-9 47 0 35 9Z"), Color::WHITE, OUTLINE.alpha(0.7), 1.5);
}

pub(super) fn arrow(painter: &mut dyn Painter) {
    painter.stroke(Path("M-44 0H34"), WOOD, 5.0);
    painter.solid(Path("M28-10 50 0 28 10Z"), Color::rgb(0xe4e9f2));
    painter.solid(Path("M-50-10H-36L-26 0-36 10H-50L-42 0Z"), Color::rgb(0xff6b5e));
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    /// A unit step on the screen.
    pub(super) gaze: Point,
    pub(super) is_alive: bool,
    pub(super) has_gold: bool,
}

pub(super) fn explorer(painter: &mut dyn Painter, look: Look, seconds: f32) {
    const SKIN: Color = Color::rgb(0xf7c9a0);
    const LEATHER: Color = Color::rgb(0x5c3a21);
    let mirror = if look.gaze.x < 0.0 { -1.0 } else { 1.0 };
    painter.within(Place::at(point(0.0, 0.0)).scaled(mirror, 1.0), |painter| {
        if look.is_alive {
            painter.solid(Shape::ellipse(0.0, 46.0, 26.0, 6.0), Color::BLACK.alpha(0.3));
            torch(painter, seconds);
        }
        painter.outlined(
            Path("M-14 28H-3V46H-17V41H-14ZM14 28H3V46H19V41H14Z"),
            LEATHER,
            OUTLINE,
            2.5,
        );
        painter.outlined(
            Path("M-17 31V12Q-17 1-6 1H6Q17 1 17 12V31Z"),
            Color::rgb(0x2f9e8f),
            OUTLINE,
            2.5,
        );
        painter.stroke(Path("M-15 24H15M-11 4 10 23"), LEATHER, 4.0);
        painter.outlined(Shape::circle(point(25.0, 14.0), 5.5), SKIN, OUTLINE, 2.5);
        if look.has_gold {
            painter
                .within(Place::sprite(point(-28.0, 18.0), 50.0), |painter| gold(painter, seconds));
        }
        let is_back_turned = look.is_alive && look.gaze.y < 0.0;
        let head = Shape::circle(point(0.0, -15.0), 19.0);
        painter.outlined(head, if is_back_turned { LEATHER } else { SKIN }, OUTLINE, 2.5);
        if !look.is_alive {
            painter.stroke(Path("M-11-16-4-9M-4-16-11-9M11-16 4-9M4-16 11-9M-4-2H4"), OUTLINE, 2.5);
        } else if !is_back_turned {
            painter.within(Place::at(point(5.0 * look.gaze.x.abs(), 0.0)), |painter| {
                painter.stroke(Path("M-6-15V-11M6-15V-11"), OUTLINE, 4.2);
                painter.stroke(Path("M-4-4Q0-1 4-4"), OUTLINE, 2.0);
            });
        }
        let hat = Color::rgb(0xe8cf94);
        painter.outlined(Path("M-19-26Q-19-47 0-47T19-26Z"), hat, OUTLINE, 2.5);
        painter.stroke(Path("M-16-30H16"), Color::rgb(0xc0392b), 4.5);
        painter.outlined(Path("M-28-22Q0-32 28-22 0-18-28-22Z"), hat, OUTLINE, 2.5);
    });
}

fn torch(painter: &mut dyn Painter, seconds: f32) {
    painter.stroke(Path("M23 24 33-8"), OUTLINE, 8.5);
    painter.stroke(Path("M23 24 33-8"), WOOD, 4.5);
    let flicker = sine(seconds * 11.0);
    let flame =
        Place::at(point(34.0, -8.0)).scaled(1.0, 1.0 + 0.1 * flicker).turned(0.012 * flicker);
    painter.within(flame, |painter| {
        painter.solid(
            Path("M0 2C-13 0-10-13-3-19-3-14 1-16 2-28 13-16 13 0 0 2Z"),
            Color::rgb(0xff7a2f),
        );
        painter.solid(Path("M0 1C-6 0-5-7 1-14 6-7 6 0 0 1Z"), Color::rgb(0xffe680));
    });
}
