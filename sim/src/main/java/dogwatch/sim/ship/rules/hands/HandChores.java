package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.chores.Chore;
import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;

/** Deals a job's chores, and takes the inputs to them. */
public final class HandChores {
    /** What a slip costs: health, and time in which the panel is dead. */
    public static final int SLIP_INJURY = 5;

    private static final long SLIP_MILLIS = 1500;
    private static final int THREE_CHORES_FROM = 3;
    private static final List<ChoreKind> FOR_A_HOLE = List.of(ChoreKind.RIVETS, ChoreKind.BOLTS, ChoreKind.PRESSURE);
    private static final List<ChoreKind> FOR_A_HOT_SPOT = List.of(ChoreKind.WIRES, ChoreKind.BREAKERS, ChoreKind.PROBE);

    /** The chore that a hand has in front of them. */
    public record Dealt(ChoreKind kind, Chore chore) {}

    private HandChores() {}

    static void begin(ShipTransaction ship, HandSeat seat, Job job) {
        ShipState state = ship.state();
        int difficulty = Difficulty.nearest(PacingRules.difficulty(state)
                + state.difficulty().gameSteps()
                + state.moderation().offsetOf(seat.holder()));
        int count = job.kind() == Job.Kind.BREACH ? 2 : 1;
        if (job.kind() == Job.Kind.REPAIR) {
            Task task = Tasks.known(state, job.subject());
            difficulty = TaskAttempts.difficultyFor(state, task.plan(), seat.holder());
            count = difficulty >= THREE_CHORES_FROM ? 3 : 2;
            ManualWork.assign(ship, task, seat.id().member());
        } else if (job.kind() == Job.Kind.ROUND) {
            count = roundOf(state, job).kind().chores();
        }
        open(ship, seat, job, new HandWork.Chores(job.id(), difficulty, count, 0, List.of(), 0, 0, state.now()));
    }

    static Round roundOf(ShipState ship, Job job) {
        return Lists.find(ship.hands().rounds(), round -> round.jobId().equals(job.id()));
    }

    private static void open(ShipTransaction ship, HandSeat seat, Job job, HandWork.Chores work) {
        ship.set(seat.withWork(
                work.moved(deal(ship.state(), seat, job, work).chore().start())));
    }

    /** Deals the present chore. The time plays no part, so a console can work out what the host will. */
    public static Dealt deal(ShipState ship, HandSeat seat, Job job, HandWork.Chores work) {
        Rng rng = new Rng(ship.seed()).split("chores " + job.id() + " " + seat.jobsDone());
        ChoreKind kind = rng.shuffled(kindsFor(job)).get(work.done());
        return new Dealt(kind, kind.deal(rng.split("chore " + work.done()), work.difficulty()));
    }

    private static List<ChoreKind> kindsFor(Job job) {
        Tool tool = job.tool();
        if (tool == null) {
            return job.kind() == Job.Kind.RECOVER ? List.of(ChoreKind.BREATH) : ChoreKind.MECHANICAL;
        }
        return switch (tool) {
            case EXTINGUISHER -> FOR_A_HOT_SPOT;
            case PATCH_KIT -> FOR_A_HOLE;
            case MEDICAL_KIT -> List.of(ChoreKind.DOSE);
        };
    }

    static void use(ShipTransaction ship, HandSeat seat, ControlInput input) {
        if (!(seat.work() instanceof HandWork.Chores work)) {
            throw ship.refusal("hand.refused.no_chore");
        }
        Job job = HandJobs.find(ship.state(), seat.id(), work.jobId())
                .orElseThrow(() -> ship.refusal("hand.refused.job_gone"));
        Chore chore = deal(ship.state(), seat, job, work).chore();
        if (ship.state().moderation().paused()) {
            throw ship.refusal("hand.refused.paused");
        } else if (ship.now() < work.lockedUntil()) {
            throw ship.refusal("hand.refused.locked");
        } else if (!chore.panel(work.values()).takes(input)) {
            throw new RefusedException(
                    RefusedException.Reason.VALUE, Message.of("hand.refused.input", input.control(), input.value()));
        }
        Chore.Step step = chore.use(work.values(), input);
        HandWork.Chores next = work.moved(step.values()).touched(ship.now());
        switch (step.verdict()) {
            case MOVED -> ship.set(seat.withWork(next));
            case RIGHT -> ship.set(seat.withWork(next).told(ship.now(), HandNews.Kind.STEP, "right"));
            case SLIP -> slip(ship, seat, job, next);
            case DONE -> {
                if (work.done() + 1 == work.count()) {
                    JobOutcomes.finishChores(ship, seat, job, work);
                } else {
                    open(ship, seat.told(ship.now(), HandNews.Kind.CHORE_DONE, "chore_done"), job, next.oneMoreDone());
                }
            }
        }
    }

    private static void slip(ShipTransaction ship, HandSeat seat, Job job, HandWork.Chores work) {
        boolean hurts = job.kind() != Job.Kind.RECOVER && job.kind() != Job.Kind.TREAT;
        ship.set(seat.withWork(work.slipped(ship.now() + SLIP_MILLIS))
                .told(ship.now(), HandNews.Kind.SLIP, hurts ? "slip_hurts" : "slip", SLIP_INJURY));
        if (hurts) {
            JobOutcomes.changeHealth(ship, seat.id().crewName(), -SLIP_INJURY);
        }
    }
}
