//! The built-in emblems. Each is a silhouette with no part thinner than a twelfth of its side, so
//! that it reads at 4 mm.

use super::canvas::{Canvas, Paint, Stroke};
use super::path::Path;
use crate::campaign::emblem::BuiltInEmblem as Emblem;

/// In a square of side 100: what is filled, and what is drawn with a broad round pen.
fn shapes(emblem: Emblem) -> (&'static str, &'static str) {
    match emblem {
        Emblem::Anchor => (
            "M2 50L30 66 6 80ZM98 50L70 66 94 80Z",
            "M50 28V92M30 41H70M14 68Q24 92 50 92Q76 92 86 68\
             M39 17a11 11 0 0 1 22 0a11 11 0 0 1-22 0",
        ),
        Emblem::Anvil => (
            "M0 24H30V16H100V36Q72 40 72 56Q72 68 90 74V88H68Q56 76 44 88H22V74Q42 68 42 56\
             Q42 48 32 47Q10 44 0 24Z",
            "",
        ),
        Emblem::Axe => (
            "M50 27Q30 27 22 4Q2 16 2 38T22 72Q30 49 50 49Q70 49 78 72Q98 60 98 38T78 4Q70 27 50 27Z",
            "M50 10V94",
        ),
        Emblem::Chalice => (
            "M12 4H88Q88 48 57 57V64L63 69 57 74Q58 84 78 88V98H22V88Q42 84 43 74L37 69 43 64V57\
             Q12 48 12 4ZM50 14L39 28 50 42 61 28Z",
            "",
        ),
        Emblem::Claw => (
            "M42 2Q0 28 2 80Q26 44 42 2ZM76 2Q24 38 22 100Q56 56 76 2ZM99 22Q56 50 54 100\
             Q84 66 99 22Z",
            "",
        ),
        Emblem::Eye => (
            "M0 50Q22 16 50 16T100 50Q78 84 50 84T0 50ZM26 50a24 24 0 0 1 48 0a24 24 0 0 1-48 0Z\
             M50 30Q70 50 50 70Q30 50 50 30Z",
            "",
        ),
        Emblem::Flame => (
            "M48 0Q74 18 68 44Q78 38 80 26Q94 48 90 68Q84 98 50 100Q16 98 10 70Q8 50 24 32\
             Q25 44 32 48Q28 30 42 18Q49 10 48 0ZM50 54Q34 70 36 79Q39 90 50 90T64 79Q66 70 50 54Z",
            "",
        ),
        Emblem::Hammer => (
            "M8 4H26V9H74V4H92V46H74V41H26V46H8Z",
            "M48 42V94M52 42V94M42 94H58",
        ),
        Emblem::Hourglass => (
            "M12 0H88V13H80Q80 36 59 50Q80 64 80 87H88V100H12V87H20Q20 64 41 50Q20 36 20 13H12Z\
             M32 13Q33 30 50 41Q67 30 68 13Z",
            "",
        ),
        Emblem::Key => (
            "M4 30a27 27 0 0 1 54 0a27 27 0 0 1-54 0ZM19 30a12 12 0 0 1 24 0a12 12 0 0 1-24 0Z",
            "M48 47L92 91M82 81L94 69M66 65L79 52",
        ),
        Emblem::Raven => (
            "M100 24L80 32Q84 62 58 74V88H70V97H36V88H47V76L36 75 6 90 0 78Q36 52 48 24\
             Q54 6 68 8Q76 9 80 14Q94 15 100 24ZM63 21a5 5 0 0 1 10 0a5 5 0 0 1-10 0Z",
            "",
        ),
        Emblem::Serpent => (
            "M54 10Q66-4 80 4L98 20 76 30Q60 32 54 20ZM70 13a4 4 0 0 1 8 0a4 4 0 0 1-8 0Z",
            "M60 13H38Q16 13 16 31T40 49H56Q82 49 82 70T56 92H36Q18 92 10 76\
             M56 17H38Q21 17 21 31T40 46H56Q86 46 86 70T56 93",
        ),
        Emblem::Sword => (
            "M100 0L95 25 50 66 62 78 53 87 38 73 24 87 24 94 17 100 0 83 6 76 13 76 27 62 13 47 \
             22 38 34 50 75 5Z",
            "",
        ),
        Emblem::Tower => (
            "M12 2H30V16H41V2H59V16H70V2H88V30L76 40 80 86H90V100H62V78Q62 64 50 64T38 78V100H10V86\
             H20L24 40 12 30ZM45 32V52H55V32Z",
            "",
        ),
        Emblem::Trident => (
            "M50 0L64 24H36ZM8 6L30 30H8ZM92 6L70 30H92Z",
            "M50 22V94M14 28V38Q14 60 50 60T86 38V28M38 76H62",
        ),
        Emblem::Wolf => (
            "M10 0L38 22H62L90 0 88 38 99 56 72 72 62 94 50 100 38 94 28 72 1 56 12 38Z\
             M22 42L32 57 44 58ZM78 42L68 57 56 58ZM41 79L50 90 59 79Z",
            "",
        ),
    }
}

pub fn draw(canvas: &mut Canvas, emblem: Emblem, paint: Paint) {
    let (filled, penned) = shapes(emblem);
    canvas.moved((-5.0, -5.0), 0.1, |canvas| {
        canvas.fill(&Path::of(filled), paint);
        canvas.stroke(&Path::of(penned), Stroke::new(paint, 12.0));
    });
}
