package dogwatch.sim.games.restart;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Objects;

/** A bot's part in the last step. It counts the crew in if it is the caller, and presses when the count ends. */
final class StarterBot {
    private static final int ASK_TICKS = Ticks.of(7);
    private static final int GUESS_TICKS = Ticks.of(25);
    /** Multiplies the aim error into the spread of its timing, in seconds. */
    private static final double TIMING_SPREAD = 10;

    private static final int NEVER = Integer.MAX_VALUE;

    private final SkillProfile profile;
    private final Rng rng;
    private int tick;
    private int pressAt = NEVER;
    private int quietTicks;

    StarterBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    List<CrewAction> decide(RestartView.Starter starter, Talk talk) {
        tick++;
        if (starter.locked() || starter.pressed() != null) {
            pressAt = NEVER;
            quietTicks = 0;
            return List.of();
        }
        if (starter.counting()) {
            quietTicks = 0;
            return followCount(starter);
        }
        pressAt = NEVER;
        quietTicks++;
        if (quietTicks >= GUESS_TICKS) {
            return press(requireNonNullElse(starter.key(), rng.nextInt(ControlKind.KEYPAD.valueCount())));
        }
        if (starter.key() != null) {
            return quietTicks >= profile.reactionTicks() && !talk.speaking()
                    ? List.of(new CrewAction.Say(Phrase.of(RestartPhrases.READY, starter.key())))
                    : List.of();
        }
        return quietTicks % ASK_TICKS == 0 ? List.of(new CrewAction.Say(RestartPhrases.ASK_KEY)) : List.of();
    }

    private List<CrewAction> followCount(RestartView.Starter starter) {
        Integer called = starter.called();
        if (called == null || !Objects.equals(starter.count(), 0)) {
            return List.of();
        }
        if (pressAt == NEVER) {
            pressAt = tick + profile.reactionTicks() + Ticks.of(rng.gaussian() * TIMING_SPREAD * profile.aimError());
        }
        if (tick < pressAt) {
            return List.of();
        }
        return press(rng.chance(profile.aimError()) ? ControlKind.KEYPAD.otherThan(called, rng) : called);
    }

    private static List<CrewAction> press(int key) {
        return List.of(new CrewAction.Work(StarterPanel.KEYS, key));
    }
}
