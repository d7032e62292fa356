package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandTally;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.function.UnaryOperator;

/** What a hand's finished job does to the ship, and what it earns. */
public final class JobOutcomes {
    public static final int FOR_A_CHORE = 20;
    public static final int FOR_A_SLIP = -10;
    public static final int FOR_A_FIRE = 80;
    public static final int FOR_A_BREACH = 120;
    public static final int FOR_A_RESCUE = 100;

    /** The health that the medical kit gives, that steady breathing gives, and that a patch gives the hull. */
    static final int TREATED = 60;

    private static final int RECOVERED = 8;
    private static final int PATCHED = 8;

    private JobOutcomes() {}

    static void finishChores(ShipTransaction ship, HandSeat seat, Job job, HandWork.Chores work) {
        int forChores = Math.max(0, work.count() * FOR_A_CHORE + work.slips() * FOR_A_SLIP);
        UnaryOperator<HandTally> chores = tally -> tally.withChores(tally.chores() + work.count());
        // An extinguisher has enough in it for a hot spot and more, but a kit is used up.
        HandSeat after = job.tool() == null || job.tool() == Tool.EXTINGUISHER ? seat : seat.emptyHanded();
        switch (job.kind()) {
            case REPAIR -> {
                credit(
                        ship,
                        after,
                        job.title(),
                        forChores,
                        tally -> chores.apply(tally).withRepairs(tally.repairs() + 1));
                ManualWork.finish(ship, Tasks.known(ship.state(), job.subject()), seat.holder());
            }
            case ROUND -> {
                Round round = HandChores.roundOf(ship.state(), job);
                credit(
                        ship,
                        after,
                        job.title(),
                        forChores,
                        tally -> chores.apply(tally).withRounds(tally.rounds() + 1));
                ship.set(ship.state().hands().without(round));
                ship.adjustHealth(round.system(), HandJobs.gainOf(ship.state(), round), round.title());
            }
            case BREACH -> {
                credit(
                        ship,
                        after,
                        job.title(),
                        forChores + FOR_A_BREACH,
                        tally -> chores.apply(tally).withBreaches(tally.breaches() + 1));
                ship.note(NoteKind.GOOD, "hand.note.patched", seat.holder(), ship.name(job.room()));
                ship.adjustHealth(SystemId.HULL, PATCHED, job.title());
                Incidents.resolve(ship, job.subject());
            }
            case TREAT -> {
                // Only getting someone back on their feet earns anything, or two hands could take turns at being hurt.
                boolean down = ship.state().interior().person(job.subject()).down();
                credit(
                        ship,
                        after,
                        job.title(),
                        down ? forChores : 0,
                        tally -> chores.apply(tally).withRescues(tally.rescues() + (down ? 1 : 0)));
                changeHealth(ship, job.subject(), TREATED);
            }
            case RECOVER -> {
                credit(ship, after, job.title(), 0, chores);
                changeHealth(ship, job.subject(), RECOVERED);
            }
            case RESCUE, CALL, FIRE -> throw new IllegalArgumentException(job.id() + " has no chores");
        }
    }

    static void putOut(ShipTransaction ship, HandSeat seat, Compartment room) {
        credit(ship, seat, Message.of("hand.job.fire"), FOR_A_FIRE, tally -> tally.withFires(tally.fires() + 1));
        ship.note(NoteKind.GOOD, "hand.note.put_out", seat.holder(), ship.name(room));
    }

    static void rescue(ShipTransaction ship, HandSeat seat, HandId carried) {
        String name = ship.state().hands().nameOf(carried.crewName());
        credit(
                ship,
                seat.withCarrying(null),
                Message.of("hand.job.rescue", name),
                FOR_A_RESCUE,
                tally -> tally.withRescues(tally.rescues() + 1));
        ship.note(NoteKind.GOOD, "hand.note.rescued", seat.holder(), name);
    }

    private static void credit(
            ShipTransaction ship, HandSeat seat, Message title, int points, UnaryOperator<HandTally> count) {
        ship.set(seat.withWork(null)
                .withJobsDone(seat.jobsDone() + 1)
                .told(ship.now(), HandNews.Kind.JOB_DONE, points > 0 ? "earned" : "done", title, points));
        ship.set(ship.state()
                .hands()
                .crediting(seat.holder(), tally -> count.apply(tally).earning(points)));
    }

    static void changeHealth(ShipTransaction ship, String name, double change) {
        Person changed = PeopleRules.changeHealth(ship, ship.state().interior().person(name), change);
        ship.set(ship.state().interior().with(changed));
    }
}
