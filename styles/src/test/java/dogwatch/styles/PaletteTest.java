package dogwatch.styles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.styles.files.Resources;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    /** The tones that tell one wire, lamp or gauge from another. */
    private static final List<Tone> PIECES =
            List.of(Tone.CAUTION, Tone.INFO, Tone.VIOLET, Tone.GOOD, Tone.DANGER, Tone.YELLOW, Tone.PINK, Tone.TEXT);

    private static final List<Tone> SURFACES = List.of(Tone.GROUND, Tone.PANEL, Tone.RAISED);

    /** About eight times the least difference that can be seen. */
    private static final double DISTINCT = 18;

    @Test
    void theMeasuresGiveKnownValues() {
        assertThat(Sight.contrast(Color.web("#767676"), Color.WHITE)).isCloseTo(4.54, within(0.005));
        assertThat(Sight.NORMAL.difference(Color.BLACK, Color.WHITE)).isCloseTo(100, within(0.1));
        assertThat(Sight.NORMAL.difference(Color.RED, Color.LIME)).isCloseTo(170.6, within(0.5));
        assertThat(Sight.DEUTERANOPIA.difference(Color.web("#d06060"), Color.web("#709060")))
                .isLessThan(DISTINCT / 2);
    }

    @ParameterizedTest
    @EnumSource
    void everyToneUsedForWordsReadsOnEverySurface(Colours colours) {
        Palette palette = Palette.of(colours);
        for (Tone surface : SURFACES) {
            for (Tone ink : EnumSet.range(Tone.TEXT, Tone.STEEL)) {
                assertThat(Sight.contrast(palette.color(ink), palette.color(surface)))
                        .as("%s on %s", ink, surface)
                        .isGreaterThanOrEqualTo(colours == Colours.HIGH_CONTRAST ? 7 : 4.5);
            }
        }
    }

    @Test
    void inHighContrastEdgesStandOutToo() {
        Palette palette = Palette.of(Colours.HIGH_CONTRAST);
        assertThat(SURFACES)
                .allSatisfy(surface -> assertThat(Sight.contrast(palette.color(Tone.LINE), palette.color(surface)))
                        .isGreaterThanOrEqualTo(3));
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, NORMAL",
        "HIGH_CONTRAST, NORMAL",
        "RED_GREEN, NORMAL",
        "RED_GREEN, PROTANOPIA",
        "RED_GREEN, DEUTERANOPIA",
        "BLUE_YELLOW, NORMAL",
        "BLUE_YELLOW, TRITANOPIA"
    })
    void piecesStayDistinctToThoseForWhomThePaletteIs(Colours colours, Sight sight) {
        assertThat(closest(colours, sight)).isGreaterThanOrEqualTo(DISTINCT);
    }

    @ParameterizedTest
    @EnumSource(names = "NORMAL", mode = EnumSource.Mode.EXCLUDE)
    void theStandardPaletteWouldNotPassForThem(Sight sight) {
        assertThat(closest(Colours.STANDARD, sight)).isLessThan(DISTINCT);
    }

    private static double closest(Colours colours, Sight sight) {
        Palette palette = Palette.of(colours);
        return PIECES.stream()
                .flatMapToDouble(one -> PIECES.stream()
                        .filter(other -> other != one)
                        .mapToDouble(other -> sight.difference(palette.color(one), palette.color(other))))
                .min()
                .orElseThrow();
    }

    @Test
    void componentsNameNoColourOfTheirOwn() {
        assertThat(Resources.read(Palette.class, "components.css")).doesNotContainPattern("#[0-9a-fA-F]{3}|rgb");
    }
}
