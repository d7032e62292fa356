package dogwatch.sim.games.lockpicking;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lockpicking bot. An expert remembers every answer and bends as little as it can. A novice uses only the latest
 * few and ignores the cost. A random bot tries anything, even if the clip will snap.
 */
final class LockpickingBot implements Bot<LockpickingView, LockpickingAction> {
    private static final int NOVICE_MEMORY = 3;
    /** Reading an answer and deciding takes this many reaction times. */
    private static final int REACTIONS_PER_THOUGHT = 6;

    private final Skill skill;
    private final Rng rng;
    private List<ClipShape> shapes = List.of();
    private @Nullable LockpickingAction planned;
    private int ticksLeft;

    LockpickingBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<LockpickingAction> decide(LockpickingView view) {
        if (planned == null) {
            ClipShape wanted = choose(view);
            boolean change = skill != Skill.RANDOM && view.wouldSnap(wanted) && view.canChangeClip();
            planned = change ? new LockpickingAction.NewClip() : new LockpickingAction.Try(wanted);
            int presses = view.pins() + view.clip().costTo(wanted);
            ticksLeft = REACTIONS_PER_THOUGHT * skill.profile().reactionTicks()
                    + presses * skill.profile().pressTicks();
        }
        if (--ticksLeft > 0) {
            return List.of();
        }
        LockpickingAction move = planned;
        planned = null;
        return List.of(move);
    }

    private ClipShape choose(LockpickingView view) {
        if (skill == Skill.RANDOM) {
            return ClipShape.random(view.pins(), rng);
        }
        if (shapes.isEmpty()) {
            shapes = ClipShape.all(view.pins());
        }
        List<LockpickingView.Tried> tries = view.tries();
        List<LockpickingView.Tried> heeded =
                skill == Skill.EXPERT ? tries : tries.subList(Math.max(0, tries.size() - NOVICE_MEMORY), tries.size());
        List<ClipShape> possible = shapes.stream()
                .filter(shape -> heeded.stream()
                        .allMatch(tried -> TryResult.of(
                                        shape.values(), tried.bend().values())
                                .equals(tried.answer())))
                .filter(shape -> !view.tried(shape))
                .toList();
        if (skill == Skill.NOVICE) {
            return rng.pick(possible);
        }
        int least = possible.stream().mapToInt(view.clip()::costTo).min().orElseThrow();
        return rng.pick(possible.stream()
                .filter(shape -> view.clip().costTo(shape) == least)
                .toList());
    }
}
