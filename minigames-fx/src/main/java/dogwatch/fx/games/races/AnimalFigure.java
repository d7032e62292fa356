package dogwatch.fx.games.races;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;

/** One animal with its lane number, centred on the origin. Its coat picks the species, and its lane the colour. */
final class AnimalFigure extends Group {
    private static final List<String> KINDS = List.of("pig", "hound", "hare", "rat");
    private static final List<Tone> FURS =
            List.of(Tone.PINK, Tone.EMBER, Tone.STEEL, Tone.VIOLET, Tone.YELLOW, Tone.INFO);
    private static final int FRAMES = 4;
    private static final Vec NUMBER = new Vec(-6, 4);

    private final Art standing;
    private final List<Art> strides;
    private final FrameSprite body;

    AnimalFigure(Look look, Runner runner, int lane, double zoom) {
        standing = art(runner, lane, "stand", zoom);
        strides = IntStream.range(0, FRAMES)
                .mapToObj(frame -> art(runner, lane, Integer.toString(frame), zoom))
                .toList();
        body = new FrameSprite(look);
        body.show(standing);
        InstrumentText size = zoom > 1 ? InstrumentText.ADVICE : InstrumentText.ENGRAVED;
        getChildren()
                .addAll(body, size.centred(NUMBER.times(zoom), Integer.toString(lane + 1), look.color(Tone.GROUND)));
    }

    private static Art art(Runner runner, int lane, String pose, double zoom) {
        String kind = KINDS.get(Math.floorMod(runner.coat(), KINDS.size()));
        return Art.of(AnimalFigure.class, kind + "-" + pose)
                .tinted(FURS.get(lane % FURS.size()))
                .zoomed(zoom);
    }

    /** Returns the runner's name, with each word translated if the bundle has it. */
    static String name(Look look, Runner runner) {
        return Stream.of(runner.name().split(" ", -1))
                .map(word -> look.texts().find("word." + Keys.normalise(word)).orElse(word))
                .collect(Collectors.joining(" "));
    }

    /** Bakes the running frames before they are needed, and returns this figure. */
    AnimalFigure limbered() {
        strides.forEach(body::show);
        stand();
        return this;
    }

    void stand() {
        body.show(standing);
    }

    void run(double cycles) {
        body.show(strides.get(Math.floorMod((long) (cycles * FRAMES), FRAMES)));
    }
}
