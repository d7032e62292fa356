package dogwatch.sim.games.duct;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bot in the ducts. It follows directions, says what it finds, and feels its own way if it hears nothing for long. */
final class CrawlerBot implements Bot<DuctView, CrewAction> {
    /** The chance of a wrong step or a wrong word, as a multiple of the aim error. */
    private static final double SLIP_RATE = 0.8;

    private static final int REACTIONS_TO_LOOK = 2;
    private static final int REPORT_TICKS = Ticks.of(3);
    private static final int REMINDER_TICKS = Ticks.of(10);

    /** It is patient for long enough that a slow guide is not overruled. */
    private static final int ALONE_TICKS = Ticks.of(32);

    private final SkillProfile profile;
    private final Rng rng;
    private final List<Cell> explored = new ArrayList<>();
    private int linesHeard;
    private int unheardTicks;
    private int quietTicks;
    private int waitTicks;
    private int hurtsTold;
    private @Nullable Topic lastSaid;
    private @Nullable Cell described;
    private @Nullable CrewAction intended;

    CrawlerBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<CrewAction> decide(DuctView view) {
        DuctView.CrawlerSide side = requireNonNull(view.crawler());
        listen(view);
        CrewAction next = nextMove(view, side);
        if (!Objects.equals(next, intended)) {
            intended = next;
            waitTicks = next instanceof CrewAction.Say
                    ? REACTIONS_TO_LOOK * profile.reactionTicks()
                    : profile.reactionTicks() + profile.pressTicks();
        }
        if (next == null || --waitTicks > 0) {
            return List.of();
        }
        intended = null;
        quietTicks = 0;
        boolean slips = rng.chance(SLIP_RATE * profile.aimError());
        if (next instanceof CrewAction.Say say) {
            lastSaid = Topic.of(say.phrase());
            hurtsTold = view.tally().hurts();
            described = lastSaid == Topic.STENCIL ? side.here().cell() : described;
            return List.of(slips && lastSaid == Topic.STENCIL ? say(Topic.stencil(rng.pick(Topic.ANSWERS))) : next);
        }
        lastSaid = null;
        if (unheardTicks >= ALONE_TICKS) {
            explored.add(side.here().cell());
        }
        return List.of(
                slips && !side.steps().isEmpty()
                        ? step(side, rng.pick(side.here().duct().ways()))
                        : next);
    }

    private void listen(DuctView view) {
        unheardTicks++;
        quietTicks++;
        for (Talk.Line line : view.talk().after(linesHeard)) {
            linesHeard = line.number();
            quietTicks = 0;
            unheardTicks = line.seat() == view.seat() ? unheardTicks : 0;
        }
    }

    private @Nullable CrewAction nextMove(DuctView view, DuctView.CrawlerSide side) {
        if (view.talk().speaking()) {
            return null;
        } else if (view.tally().hurts() > hurtsTold
                && view.tally().hurtBy() != null
                && side.steps().isEmpty()) {
            return say(Topic.HURT.phrase());
        } else if (!side.steps().isEmpty()) {
            return view.tally().mending() ? null : follow(side, side.steps().get(0));
        } else if (!side.questions().isEmpty()) {
            return answer(view, side, Topic.of(side.questions().get(0)));
        } else if (unheardTicks >= ALONE_TICKS) {
            return view.tally().mending() ? null : explore(side);
        } else if (!side.shown()
                && !side.here().cell().equals(described)
                && (described == null || quietTicks >= REPORT_TICKS)) {
            return say(Topic.stencil(side.here().duct().stencil()));
        } else if (side.trail().size() == 1 && lastSaid == Topic.STENCIL) {
            return say(Topic.ways(side.here().duct().ways()));
        } else if (quietTicks >= REMINDER_TICKS) {
            return say((unheardTicks >= 2 * REMINDER_TICKS ? Topic.HURRY : Topic.WHICH_WAY).phrase());
        }
        return null;
    }

    private @Nullable CrewAction follow(DuctView.CrawlerSide side, Direction way) {
        if (!side.here().duct().ways().contains(way)) {
            return say(Topic.WALL.phrase());
        } else if (knownCable(side, way)) {
            return say(Topic.CABLE.phrase());
        } else if (!side.senses().shut(way)) {
            return step(side, way);
        } else if (!side.questions().isEmpty() && lastSaid == Topic.SHUT) {
            return describe(side, Topic.of(side.questions().get(0)));
        }
        return lastSaid != Topic.SHUT || quietTicks >= REMINDER_TICKS ? say(Topic.SHUT.phrase()) : null;
    }

    private static CrewAction answer(DuctView view, DuctView.CrawlerSide side, Topic question) {
        return question == Topic.ASK_BEACON && CrawlerPanel.canLightBeacon(view.tally(), side)
                ? new CrewAction.Work(CrawlerPanel.TOOLS, CrawlerPanel.BEACON)
                : describe(side, question);
    }

    private static CrewAction describe(DuctView.CrawlerSide side, Topic question) {
        Duct duct = side.here().duct();
        return say(question == Topic.ASK_WAYS ? Topic.ways(duct.ways()) : Topic.stencil(duct.stencil()));
    }

    /** Takes the way that it has taken least, but never towards a cable that it has found. */
    private @Nullable CrewAction explore(DuctView.CrawlerSide side) {
        return side.here().duct().ways().stream()
                .filter(way -> !side.senses().shut(way) && !knownCable(side, way))
                .filter(way -> !side.senses().hum() || !knownToHold(side, way, Fitting.SWITCHED_CABLE))
                .min(Comparator.comparingInt(way ->
                        Collections.frequency(explored, side.here().cell().step(way))))
                .map(way -> step(side, way))
                .orElse(null);
    }

    private static boolean knownCable(DuctView.CrawlerSide side, Direction way) {
        return knownToHold(side, way, Fitting.CABLE);
    }

    private static boolean knownToHold(DuctView.CrawlerSide side, Direction way, Fitting fitting) {
        return side.remembered(side.here().cell().step(way))
                .filter(duct -> duct.fitting() == fitting)
                .isPresent();
    }

    private static CrewAction step(DuctView.CrawlerSide side, Direction way) {
        return CrewAction.Work.of(CrawlerPanel.step(side, way));
    }

    private static CrewAction say(Phrase phrase) {
        return new CrewAction.Say(phrase);
    }
}
