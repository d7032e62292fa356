package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.Phrase;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Keeps for the crawler what the guide has picked from the list: the steps still to take, and the questions still to answer. */
final class Directions {
    private List<Direction> steps = List.of();
    private List<Phrase> questions = List.of();
    private boolean strayed;
    private int outdatedLines;

    /** Notes a line as it ends. The guide has that many more that are begun or queued. */
    void heard(Phrase phrase, boolean fromGuide, int guidesUnspoken) {
        boolean outdated = fromGuide && outdatedLines > 0;
        outdatedLines -= outdated ? 1 : 0;
        switch (Topic.of(phrase)) {
            case GO -> {
                if (!outdated) {
                    Leg leg = Topic.legIn(phrase);
                    steps = Stream.concat(steps.stream(), Collections.nCopies(leg.squares(), leg.way()).stream())
                            .toList();
                    questions = List.of();
                }
            }
            case STOP -> steps = List.of();
            case ASK_STENCIL, ASK_WAYS, ASK_BEACON ->
                questions = questions.contains(phrase) ? questions : Lists.plus(questions, phrase);
            case WALL, CABLE -> drop(guidesUnspoken);
            case STENCIL -> answered(Topic.ASK_STENCIL);
            case WAYS -> answered(Topic.ASK_WAYS);
            case WAIT_FOR_VENT, SHUT, HURT, WHICH_WAY, HURRY -> {}
        }
    }

    /** Notes a line as it begins. A crawler who describes their square has stopped there, and the next directions start from it. */
    void begun(Phrase phrase) {
        Topic topic = Topic.of(phrase);
        if (topic == Topic.STENCIL || topic == Topic.WAYS) {
            steps = List.of();
            answered(Topic.ASK_BEACON);
        }
    }

    void answered(Topic question) {
        questions = Lists.without(questions, question.phrase()::equals);
    }

    /** Ticks off a step. After one wrong step the directions lead back, and after a second they are dropped. */
    void stepped(Direction way) {
        boolean wrong = !steps.isEmpty() && steps.get(0) != way;
        if (wrong) {
            steps = strayed
                    ? List.of()
                    : Stream.concat(Stream.of(Duct.opposite(way)), steps.stream())
                            .toList();
        } else {
            steps = steps.stream().skip(1).toList();
        }
        strayed = wrong;
    }

    /** Forgets the steps, and those in the lines that the guide has yet to finish, since they start from the wrong square. */
    void drop(int guidesUnspoken) {
        steps = List.of();
        outdatedLines = guidesUnspoken;
    }

    List<Direction> steps() {
        return steps;
    }

    List<Phrase> questions() {
        return questions;
    }

    void digest(Digest out) {
        steps.forEach(out::add);
        questions.forEach(question -> out.add(question.topic()));
        out.add(strayed).add(outdatedLines);
    }
}
