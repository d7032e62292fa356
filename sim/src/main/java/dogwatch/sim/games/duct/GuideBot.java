package dogwatch.sim.games.duct;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bot with the map. It finds the crawler, leads them a stretch at a time, and checks where each stretch left them. */
final class GuideBot implements Bot<DuctView, CrewAction> {
    /** The chance of miscounting a leg, as a multiple of the aim error. */
    private static final double SLIP_RATE = 1.0;

    private static final int REACTIONS_TO_FIND = 3;
    private static final int MOST_LEGS = 4;
    private static final int PATIENCE_TICKS = Ticks.of(7);
    private static final int GUESS_TICKS = Ticks.of(20);

    /** A vent must stay quiet for this long, so that a person has time to hear the direction and cross. */
    private static final int CROSSING_SECONDS = 5;

    private final SkillProfile profile;
    private final Rng rng;
    private @Nullable Whereabouts whereabouts;
    private Stretch stretch = Stretch.NONE;
    private int legsSaid;
    private @Nullable Topic lastSaid;
    private boolean repeated;
    private boolean mustStop;
    private int linesHeard;
    private int hurtsSeen;
    private int waitTicks;
    private int quietTicks;
    private int unheardTicks;

    GuideBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<CrewAction> decide(DuctView view) {
        DuctView.GuideSide side = requireNonNull(view.guide());
        if (whereabouts == null) {
            takeOver(view, side);
        }
        listen(view, side);
        if (view.talk().speaking() || --waitTicks > 0) {
            return List.of();
        }
        waitTicks = profile.reactionTicks();
        if (mustStop) {
            mustStop = false;
            return say(Topic.STOP.phrase());
        }
        return leading() ? lead(view, side) : locate(view, side, requireNonNull(whereabouts));
    }

    /** Whatever was said before it took the seat may be out of date, so it starts afresh. */
    private void takeOver(DuctView view, DuctView.GuideSide side) {
        whereabouts =
                new Whereabouts(side.map(), Stream.ofNullable(side.marker()).toList(), null);
        linesHeard =
                view.talk().lines().stream().mapToInt(Talk.Line::number).max().orElse(0);
        hurtsSeen = view.tally().hurts();
        mustStop = linesHeard > 0;
        waitTicks = REACTIONS_TO_FIND * profile.reactionTicks();
    }

    private boolean leading() {
        return legsSaid < stretch.legs().size();
    }

    private void listen(DuctView view, DuctView.GuideSide side) {
        quietTicks++;
        unheardTicks++;
        for (Talk.Line line : view.talk().after(linesHeard)) {
            linesHeard = line.number();
            quietTicks = 0;
            if (line.seat() != view.seat()) {
                unheardTicks = 0;
                hear(line.phrase(), side);
            }
        }
        boolean hurt = view.tally().hurts() > hurtsSeen && view.tally().hurtBy() != null;
        hurtsSeen = view.tally().hurts();
        boolean strayed = side.crawlerAt() != null
                && !stretch.squares().isEmpty()
                && !stretch.squares().contains(side.crawlerAt());
        if (hurt || strayed) {
            loseTrack(side);
        }
    }

    private void hear(Phrase phrase, DuctView.GuideSide side) {
        switch (Topic.of(phrase)) {
            case STENCIL, WAYS -> {
                if (!leading()) {
                    requireNonNull(whereabouts).told(phrase);
                    waitTicks = REACTIONS_TO_FIND * profile.reactionTicks();
                }
            }
            case WALL, CABLE, SHUT -> loseTrack(side);
            // It asks its question again at once, or says again why it is waiting.
            case WHICH_WAY, HURRY -> lastSaid = null;
            default -> {}
        }
    }

    private void loseTrack(DuctView.GuideSide side) {
        whereabouts = new Whereabouts(
                side.map(),
                Stream.concat(stretch.squares().stream(), Stream.ofNullable(side.crawlerAt()))
                        .toList(),
                null);
        stretch = Stretch.NONE;
        mustStop = true;
        waitTicks = profile.reactionTicks();
    }

    private List<CrewAction> lead(DuctView view, DuctView.GuideSide side) {
        Integer letter = stretch.letter();
        if (letter != null && !side.isOpen(letter)) {
            return letter.equals(side.chosen()) ? List.of() : open(letter);
        }
        int first = stretch.squares().get(1);
        if (legsSaid == 0 && side.map().at(first).fitting() == Fitting.VENT) {
            DuctView.Vent vent = side.ventAt(first);
            // A vent in its last second has stopped by the time that the crawler has heard the direction and moved.
            if (view.tally().mending() || (vent.blowing() ? vent.seconds() > 1 : vent.seconds() < CROSSING_SECONDS)) {
                return lastSaid == Topic.WAIT_FOR_VENT ? List.of() : say(Topic.WAIT_FOR_VENT.phrase());
            }
        }
        Leg leg = stretch.legs().get(legsSaid++);
        if (leading()) {
            waitTicks = countingTicks();
        }
        boolean slips = rng.chance(SLIP_RATE * profile.aimError());
        return say(Topic.go(slips ? new Leg(leg.way(), leg.squares() == 1 ? 2 : leg.squares() - 1) : leg));
    }

    private int countingTicks() {
        return stretch.legs().get(legsSaid).squares() * profile.reactionTicks();
    }

    private List<CrewAction> locate(DuctView view, DuctView.GuideSide side, Whereabouts guess) {
        Integer seen = side.crawlerAt();
        Integer end = stretch.end();
        boolean impatient = quietTicks >= PATIENCE_TICKS;
        if (seen != null && (end == null || seen.equals(end) || guess.described())) {
            return plan(seen, side, MOST_LEGS);
        } else if (seen != null && impatient) {
            loseTrack(side);
            return List.of();
        } else if (guess.described() && guess.sure()) {
            return plan(guess.likeliest(), side, MOST_LEGS);
        } else if (end != null
                && side.map().at(end).fitting().showsCrawler()
                && !guess.described()
                && lastSaid == Topic.GO
                && !impatient) {
            return List.of();
        }
        Topic question = guess.nextQuestion();
        boolean unanswered = lastSaid == question && repeated && impatient;
        if ((question == Topic.ASK_BEACON && view.tally().beacons() == 0)
                || (unanswered && (guess.described() || guess.sure()))) {
            return plan(guess.likeliest(), side, guess.sure() ? MOST_LEGS : 1);
        } else if (lastSaid == question && !impatient) {
            return List.of();
        }
        repeated = lastSaid == question;
        List<CrewAction> asking = say(question.phrase());
        // With no word from the crawler, the best that it can do is to try each shutter in turn.
        return unheardTicks < GUESS_TICKS
                ? asking
                : Lists.plus(
                        asking,
                        open((requireNonNullElse(side.chosen(), 0) + 1) % side.shutters())
                                .get(0));
    }

    private List<CrewAction> plan(int square, DuctView.GuideSide side, int mostLegs) {
        stretch = Stretch.from(square, side, mostLegs);
        legsSaid = 0;
        whereabouts = new Whereabouts(side.map(), stretch.squares(), stretch.end());
        if (leading()) {
            waitTicks = countingTicks();
        } else {
            // Nothing is left to reach from there. Unless the match is ending, the square was wrong, so it asks again.
            lastSaid = null;
        }
        return Objects.equals(side.marker(), square) ? List.of() : List.of(new CrewAction.Work(GuidePanel.MAP, square));
    }

    private List<CrewAction> open(int letter) {
        waitTicks = profile.reactionTicks() + profile.pressTicks();
        return List.of(new CrewAction.Work(GuidePanel.SHUTTERS, letter));
    }

    private List<CrewAction> say(Phrase phrase) {
        lastSaid = Topic.of(phrase);
        quietTicks = 0;
        return List.of(new CrewAction.Say(phrase));
    }
}
