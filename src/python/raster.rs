//! [`Painter`] on pixels. It has no font, and so leaves the board's lettering out.

use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, Path, PathBuilder, Pixmap, RadialGradient, Rect,
    Shader, SpreadMode, Stroke, Transform,
};

use crate::kernel::view::screen::{Picture, paint_board};
use crate::kernel::view::{Color, Paint, Painter, Place, Point, Shape, View, point};

/// Of the longer side.
const PIXELS: f32 = 400.0;
/// How far a cubic's handles go toward a corner, so that it is a quarter of a circle.
const KAPPA: f32 = 0.5523;

/// The width, the height, and rows of red, green and blue. The size depends only on the options.
pub(super) fn draw<G: View>(state: &G::State) -> (u32, u32, Vec<u8>) {
    let extent = G::grid(state, false).framed_extent();
    let width = PIXELS * (extent.x / extent.y).min(1.0);
    let mut pixmap = Pixmap::new(PIXELS as u32, PIXELS as u32).expect("it has a size");
    pixmap.fill(tiny_skia::Color::WHITE);
    let mut raster = Raster { pixmap, places: vec![(Transform::identity(), 1.0)] };
    raster.push(Place::at(point(PIXELS - width, PIXELS - width * extent.y / extent.x) * 0.5));
    paint_board::<G>(state, None, &Picture { width, ..Picture::default() }, &mut raster, |_, _| {});
    let pixels =
        raster.pixmap.pixels().iter().flat_map(|each| [each.red(), each.green(), each.blue()]);
    (PIXELS as u32, PIXELS as u32, pixels.collect())
}

struct Raster {
    pixmap: Pixmap,
    /// Each with its opacity, the innermost last.
    places: Vec<(Transform, f32)>,
}

fn trace(shape: Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    let around = |center: Point, half: Point| {
        Rect::from_xywh(center.x - half.x, center.y - half.y, 2.0 * half.x, 2.0 * half.y)
    };
    match shape {
        Shape::Rect { corner, size, radius } => {
            let radius = radius.min(size.x.min(size.y) / 2.0);
            let corners = [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
            let mut along = point(radius, 0.0);
            path.move_to(corner.x + radius, corner.y);
            for (x, y) in corners {
                let (at, next) = (corner + point(x * size.x, y * size.y), point(-along.y, along.x));
                let (from, to) = (at - along, at + next);
                let (first, second) = (from.toward(at, KAPPA), to.toward(at, KAPPA));
                path.line_to(from.x, from.y);
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                along = next;
            }
            path.close();
        }
        Shape::Ellipse { center, radii } => path.push_oval(around(center, radii)?),
        Shape::Line(points) => {
            path.move_to(points.first()?.x, points[0].y);
            points.iter().for_each(|at| path.line_to(at.x, at.y));
        }
        Shape::Segments(segments) => {
            for [from, to] in segments {
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
        }
        Shape::Squares { centers, side } => {
            for &center in centers {
                path.push_rect(around(center, point(side, side) * 0.5)?);
            }
        }
        Shape::Path(data) => {
            for segment in SimplifyingPathParser::from(data).flatten() {
                match segment {
                    Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
                    Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
                    Segment::Quadratic { x1, y1, x, y } => {
                        path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
                    }
                    Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                        let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|each| each as f32);
                        path.cubic_to(x1, y1, x2, y2, x, y);
                    }
                    Segment::ClosePath => path.close(),
                }
            }
        }
    }
    path.finish()
}

impl Raster {
    fn place(&self) -> (Transform, f32) {
        *self.places.last().expect("the outermost is never popped")
    }

    fn paint(&self, paint: Paint) -> Option<tiny_skia::Paint<'static>> {
        let convert = |color: Color| {
            let [red, green, blue, alpha] = color.0.to_be_bytes();
            tiny_skia::Color::from_rgba8(red, green, blue, alpha)
        };
        let mut shader = match paint {
            Paint::Solid(color) => Shader::SolidColor(convert(color)),
            Paint::Radial { center, radius, inner, outer } => {
                let center = tiny_skia::Point::from_xy(center.x, center.y);
                let stops = vec![
                    GradientStop::new(0.0, convert(inner)),
                    GradientStop::new(1.0, convert(outer)),
                ];
                RadialGradient::new(
                    center,
                    0.0,
                    center,
                    radius,
                    stops,
                    SpreadMode::Pad,
                    Transform::identity(),
                )?
            }
        };
        shader.apply_opacity(self.place().1);
        Some(tiny_skia::Paint { shader, ..Default::default() })
    }
}

impl Painter for Raster {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        if let Some((path, paint)) = trace(shape).zip(self.paint(paint)) {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.place().0, None);
        }
    }

    fn stroke(&mut self, shape: Shape, color: Color, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some((path, paint)) = trace(shape).zip(self.paint(Paint::Solid(color))) {
            self.pixmap.stroke_path(&path, &paint, &stroke, self.place().0, None);
        }
    }

    fn text(&mut self, _: &str, _: Point, _: f32, _: Color) {}

    fn push(&mut self, Place { origin, scale, turns, opacity }: Place) {
        let (outer, outer_opacity) = self.place();
        let inner = outer
            .pre_translate(origin.x, origin.y)
            .pre_rotate(360.0 * turns)
            .pre_scale(scale.x, scale.y);
        self.places.push((inner, outer_opacity * opacity));
    }

    fn pop(&mut self) {
        self.places.pop();
    }
}
