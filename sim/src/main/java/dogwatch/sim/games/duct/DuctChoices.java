package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.PhraseChoice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists of phrases. They never change, so they give nothing away, and a player can learn their keys. */
final class DuctChoices {
    static final List<PhraseChoice> GUIDE = Stream.concat(
                    Topic.DIRECTIONS.stream().map(DuctChoices::legs),
                    Stream.of(
                            speak(Topic.ASK_STENCIL),
                            speak(Topic.ASK_WAYS),
                            speak(Topic.STOP),
                            open(
                                    "others",
                                    Stream.of(Topic.WAIT_FOR_VENT, Topic.ASK_BEACON)
                                            .map(DuctChoices::speak))))
            .toList();

    static final List<PhraseChoice> CRAWLER = Stream.concat(
                    Topic.ANSWERS.stream().map(DuctChoices::stencil),
                    Stream.of(
                            open(
                                    "ways",
                                    IntStream.rangeClosed(1, Topic.DIRECTIONS.size())
                                            .mapToObj(DuctChoices::shapes)),
                            open(
                                    "trouble",
                                    Stream.of(
                                                    Topic.WHICH_WAY,
                                                    Topic.WALL,
                                                    Topic.SHUT,
                                                    Topic.CABLE,
                                                    Topic.HURT,
                                                    Topic.HURRY)
                                            .map(DuctChoices::speak))))
            .toList();

    private DuctChoices() {}

    private static PhraseChoice speak(Topic topic) {
        return new PhraseChoice.Speak(
                Marking.of(topic == Topic.HURRY ? Message.of("duct.pick.hurry") : DuctWords.of(topic.phrase())),
                topic.phrase());
    }

    private static PhraseChoice open(String id, Stream<PhraseChoice> choices) {
        return new PhraseChoice.Open(id, Marking.of(Message.of("duct.pick." + id)), choices.toList());
    }

    private static PhraseChoice legs(Direction way) {
        return new PhraseChoice.Open(
                Keys.of(way),
                Marking.of(Message.name("duct.pick", way)).with(DuctWords.arrow(way)),
                IntStream.rangeClosed(1, Leg.LONGEST)
                        .mapToObj(squares -> new Leg(way, squares))
                        .<PhraseChoice>map(leg -> new PhraseChoice.Speak(
                                Marking.of(DuctWords.of(leg)).with(DuctWords.arrow(way)), Topic.go(leg)))
                        .toList());
    }

    private static PhraseChoice stencil(Symbol stencil) {
        return new PhraseChoice.Speak(
                Marking.of(DuctWords.of(Topic.stencil(stencil))).with(stencil), Topic.stencil(stencil));
    }

    /** Lists every shape of square that has that many ways out. */
    private static PhraseChoice shapes(int count) {
        return open(
                "ways_" + count,
                IntStream.range(1, 1 << Topic.DIRECTIONS.size())
                        .filter(bits -> Integer.bitCount(bits) == count)
                        .mapToObj(bits ->
                                Lists.without(Topic.DIRECTIONS, way -> (bits & (1 << Keys.position(way))) == 0))
                        .map(ways -> new PhraseChoice.Speak(Marking.of(DuctWords.ofWays(ways)), Topic.ways(ways))));
    }
}
