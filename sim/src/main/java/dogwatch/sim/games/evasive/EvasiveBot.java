package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bot that plays by keyboard. It reads the rocks, thinks of a course, keys it in a notch at a time, and looks it
 * over. It thinks again if the alarm sounds or the course now looks bad, for as long as the clock allows.
 */
final class EvasiveBot implements Bot<EvasiveView, EvasiveAction> {
    /** Courses weighed in the time of one press. Most fall together, because they share a leg that is blocked. */
    private static final int COURSES_A_PRESS = 40;

    /** It thinks for at least this many presses, and from then on settles for less and less room. */
    private static final int LEAST_THOUGHT = 10;

    private static final int LONGEST_THOUGHT = 60;

    /** The presses that it allows for keying a course in. */
    private static final int PRESSES_TO_KEY = 14;

    private enum Step {
        THINKING,
        KEYING,
        CHECKING
    }

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<EvasiveView> eyes;
    private @Nullable CourseSearch search;
    private Step step = Step.THINKING;
    private int stretch = -1;

    /** The bot means to launch before the clock is down to this. */
    private double launchBy;

    private int thought;
    private int busyTicks;

    /** The bot knows what it has keyed in without waiting to see it. */
    private final List<Burn> keyed = new ArrayList<>();

    private int selected;

    EvasiveBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        eyes = new Delay<>(profile.reactionTicks());
    }

    @Override
    public List<EvasiveAction> decide(EvasiveView now) {
        EvasiveView seen = eyes.pass(now).orElse(null);
        if (seen == null || --busyTicks > 0 || seen.phase() != EvasiveView.Phase.PLOTTING) {
            return List.of();
        }
        if (search == null || seen.chart().stretch() != stretch) {
            read(seen);
            return List.of();
        }
        busyTicks = profile.pressTicks();
        return switch (step) {
            case THINKING -> think(search, seen);
            case KEYING -> key(search.best(), seen);
            case CHECKING -> check(search, seen);
        };
    }

    private void read(EvasiveView seen) {
        stretch = seen.chart().stretch();
        search = new CourseSearch(seen, profile, rng);
        keyed.clear();
        keyed.addAll(seen.course().burns());
        selected = seen.selected();
        int stretchesLeft = seen.tally().stretches() - stretch;
        launchBy = seen.secondsLeft() * (stretchesLeft - 1) / stretchesLeft + 2 * profile.reactionSeconds();
        step = Step.THINKING;
        thought = 0;
        busyTicks = seen.chart().rocks().size() * profile.reactionTicks();
    }

    private List<EvasiveAction> think(CourseSearch thinking, EvasiveView seen) {
        thinking.weigh(COURSES_A_PRESS);
        thought++;
        double patience = 1 - (double) (thought - LEAST_THOUGHT) / LONGEST_THOUGHT;
        if (hurried(seen, 1) || (thought >= LEAST_THOUGHT && thinking.settled(Math.max(0, patience)))) {
            step = Step.KEYING;
        }
        return List.of();
    }

    /** Returns whether there is no longer time to key a course in the given number of times. */
    private boolean hurried(EvasiveView seen, int times) {
        return seen.secondsLeft() - times * PRESSES_TO_KEY / profile.pressesPerSecond() <= launchBy;
    }

    private List<EvasiveAction> key(Course wanted, EvasiveView seen) {
        if (keyed.equals(wanted.burns())) {
            step = Step.CHECKING;
            busyTicks = Helm.BURNS * profile.reactionTicks();
            return List.of();
        }
        Burn from = keyed.get(selected);
        Burn to = wanted.burns().get(selected);
        int spare = seen.tank() - Burn.fuelOf(keyed);
        Optional<Burn> next = Stream.of(
                        new Burn(from.along(), from.across() + Integer.signum(to.across() - from.across())),
                        new Burn(from.along() + Integer.signum(to.along() - from.along()), from.across()))
                .filter(burn -> !burn.equals(from) && burn.fuel() - from.fuel() <= spare)
                .findFirst();
        if (next.isEmpty()) {
            selected = (selected + 1) % Helm.BURNS;
            return List.of(new EvasiveAction.Select(selected));
        }
        Burn burn = next.get();
        keyed.set(selected, burn);
        return List.of(new EvasiveAction.SetBurn(burn.along(), burn.across()));
    }

    private List<EvasiveAction> check(CourseSearch thinking, EvasiveView seen) {
        thinking.look(seen);
        boolean looksBad = !seen.warnings().isEmpty() || thinking.room(seen.course()) < 0;
        if (looksBad && !hurried(seen, 2)) {
            thinking.reject(seen.course());
            step = Step.THINKING;
            thought = 0;
            return List.of();
        }
        busyTicks += profile.reactionTicks();
        return List.of(new EvasiveAction.Launch());
    }
}
