"""Tiny fonts in which every letter is the same bar."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def _bar(pen):
    pen.moveTo((100, 0))
    for point in ((100, 700), (300, 700), (300, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen


def typeface(letters, *, name="Bars", postscript=False, variable=False, weight=400, em=1000, restricted=False):
    glyphs = [".notdef", *(f"u{ord(letter):04X}" for letter in letters)]
    builder = FontBuilder(em, isTTF=not postscript)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(dict(zip(map(ord, letters), glyphs[1:], strict=True)))
    if postscript:
        builder.setupCFF(name, {}, {glyph: _bar(T2CharStringPen(500, None)).getCharString() for glyph in glyphs}, {})
    else:
        builder.setupGlyf({glyph: _bar(TTGlyphPen(None)).glyph() for glyph in glyphs})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(usWeightClass=weight, fsType=2 if restricted else 0)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = [(0, 0), (0, 0), (150, 0), (150, 0), *[(0, 0)] * 4]
        builder.setupGvar({glyph: [TupleVariation({"wght": (0, 1, 1)}, wider)] for glyph in glyphs})
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
