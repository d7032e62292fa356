package dogwatch.sim.crew.hands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.rules.hands.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a hand from its view alone, with a player's commands. Like the other bots it keeps no memory. */
public final class HandBot {
    /** How many reaction times it takes to look round and decide. */
    private static final double REACTIONS_PER_MOVE = 4;

    /** How many times its aim's error is its chance of getting a chore's input wrong. */
    private static final double SLIPS_PER_ERROR = 2;

    private static final int RETREATS_BELOW = 30;
    private static final int GOES_IN_ABOVE = 55;

    private HandBot() {}

    /** Returns the time between two of its moves. An input to a chore is a look, a reach and a press. */
    public static long moveMillis(SkillProfile profile, boolean atAChore) {
        double seconds = atAChore
                ? 2 * (profile.reactionSeconds() + 1 / profile.pressesPerSecond())
                : REACTIONS_PER_MOVE * profile.reactionSeconds();
        return Math.max(2, Math.round(seconds / ShipTime.STEP_SECONDS)) * ShipTime.STEP_MILLIS;
    }

    /** Presses anything that the view offers. */
    public static Optional<HandCommand> mash(HandView view, Rng rng) {
        HandView.ChoreSheet chore = view.chore();
        List<HandCommand> offered = chore != null
                ? chore.panel().inputs().stream().map(view::commandFor).toList()
                : Stream.concat(
                                view.actions().stream().map(HandView.Action::command),
                                view.jobs().stream().map(HandView.JobLine::command))
                        .filter(Objects::nonNull)
                        .toList();
        return offered.isEmpty() ? Optional.empty() : Optional.of(rng.pick(offered));
    }

    public static Optional<HandCommand> decide(HandView view, SkillProfile profile, Rng rng) {
        HandView.ChoreSheet chore = view.chore();
        boolean hurting = view.air().harmful() && view.health() < RETREATS_BELOW;
        if (view.doing() == HandView.Doing.BEING_CARRIED || view.doing() == HandView.Doing.CRANKING) {
            return Optional.empty();
        } else if (view.doing() == HandView.Doing.KNOCKING) {
            return view.air().harmful() ? command(view, HandView.ActionKind.CRANK) : Optional.empty();
        } else if (chore != null && !hurting && view.place(view.room()).alarm() != HandView.Alarm.STRIKE) {
            return chore.panel().inputs().isEmpty() || rng.chance(SLIPS_PER_ERROR * profile.aimError())
                    ? mash(view, rng)
                    : Optional.of(view.commandFor(ChoreSolver.next(chore.type(), chore.panel())));
        } else if (view.doing() == HandView.Doing.SPRAYING && !hurting) {
            return Optional.empty();
        }
        Optional<HandView.JobLine> job = hurting || view.carrying() != null ? Optional.empty() : pickJob(view);
        Optional<HandCommand> next =
                job.isPresent() ? Optional.ofNullable(job.get().command()) : leaveDanger(view, rng);
        return next.isEmpty() && view.doing() == HandView.Doing.AT_A_SHUT_DOOR
                ? getThrough(view, job.isPresent())
                : next;
    }

    /** Takes the most pressing job that it is fit for. Of its rounds, that is the one that runs out first. */
    private static Optional<HandView.JobLine> pickJob(HandView view) {
        return view.jobs().stream()
                .filter(job -> fitFor(view, job))
                .min(Comparator.comparing((HandView.JobLine job) -> job.type() == Job.Kind.REPAIR
                                && !job.own()
                                && job.room() != view.goal()
                                && hasARoundDue(view))
                        .thenComparing(HandView.JobLine::type)
                        .thenComparing(job -> requireNonNullElse(job.secondsLeft(), Long.MAX_VALUE)));
    }

    private static boolean hasARoundDue(HandView view) {
        return view.jobs().stream()
                .anyMatch(job -> job.type() == Job.Kind.ROUND && requireNonNull(job.secondsLeft()) < RETREATS_BELOW);
    }

    private static boolean fitFor(HandView view, HandView.JobLine job) {
        HandView.Alarm alarm = view.place(job.room()).alarm();
        boolean inside = view.room() == job.room();
        return switch (job.type()) {
            case FIRE, BREACH, RESCUE -> inside || view.health() > GOES_IN_ABOVE;
            case RECOVER, CALL, TREAT, REPAIR, ROUND ->
                alarm == null && !(inside && view.air().harmful());
        };
    }

    private static Optional<HandCommand> leaveDanger(HandView view, Rng rng) {
        boolean unsafe = view.air().harmful() || view.place(view.room()).alarm() != null;
        if (!unsafe || (view.goal() != view.room() && view.place(view.goal()).alarm() == null)) {
            return Optional.empty();
        }
        return rng.shuffled(view.doors()).stream()
                .min(Comparator.comparing((HandView.Doorway door) ->
                                view.place(door.beyond()).alarm() != null)
                        .thenComparing(door -> !door.open()))
                .map(door -> view.place(door.beyond()).walk());
    }

    /** Knocks first, and cranks once it has been turned away. It gives up a walk that has lost its purpose. */
    private static Optional<HandCommand> getThrough(HandView view, boolean hasAJob) {
        if (!hasAJob && !view.air().harmful() && view.place(view.room()).alarm() == null) {
            return command(view, HandView.ActionKind.STOP);
        }
        HandNews news = view.news();
        boolean turnedAway = news != null && news.kind() == HandNews.Kind.TURNED_AWAY;
        return command(view, turnedAway && !view.down() ? HandView.ActionKind.CRANK : HandView.ActionKind.KNOCK);
    }

    private static Optional<HandCommand> command(HandView view, HandView.ActionKind kind) {
        return Optional.ofNullable(view.action(kind).command());
    }
}
