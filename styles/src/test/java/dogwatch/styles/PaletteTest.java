package dogwatch.styles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.EnumSet;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class PaletteTest {
    private static double contrast(Color one, Color other) {
        double first = luminance(one) + 0.05;
        double second = luminance(other) + 0.05;
        return Math.max(first, second) / Math.min(first, second);
    }

    private static double luminance(Color color) {
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    @Test
    void everyToneUsedForWordsReadsOnEverySurface() {
        assertThat(contrast(Color.web("#767676"), Color.WHITE)).isCloseTo(4.54, within(0.005));
        Palette palette = new Palette();
        for (Tone surface : List.of(Tone.GROUND, Tone.PANEL, Tone.RAISED)) {
            for (Tone ink : EnumSet.range(Tone.TEXT, Tone.STEEL)) {
                assertThat(contrast(palette.color(ink), palette.color(surface)))
                        .as("%s on %s", ink, surface)
                        .isGreaterThanOrEqualTo(4.5);
            }
        }
    }

    @Test
    void componentsNameNoColourOfTheirOwn() {
        assertThat(Resources.read(Palette.class, "components.css")).doesNotContainPattern("#[0-9a-fA-F]{3}|rgb");
    }
}
