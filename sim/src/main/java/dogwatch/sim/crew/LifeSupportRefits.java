package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import java.util.ArrayList;
import java.util.List;

/** How the AI crew use the refits of Life support. */
final class LifeSupportRefits implements RefitPlanner {
    private static final double SECONDS_BEFORE_A_HIT = 12;

    /** This near to a hit, the doors come down even on someone who has not got out. */
    private static final double LAST_SECONDS = 3;

    private static final double BADLY_HURT = 60;
    private static final double LOW_RESERVE = 60;
    private static final double WORN_COOLANT = 80;
    private static final double GOOD_MORALE = 65;
    private static final double FAILING_RESERVE = 30;

    private final BotView view;
    private final ShipState ship;
    private final Interior interior;

    LifeSupportRefits(BotView view) {
        this.view = view;
        ship = view.ship();
        interior = ship.interior();
    }

    @Override
    public List<PanelCommand> urgent() {
        List<PanelCommand> wishes = new ArrayList<>();
        for (Contact threat : ship.sensors().warnings()) {
            Strike strike = threat.strike();
            if (strike != null && threat.kind() != ContactKind.FLARE) {
                boolean empty = interior.peopleIn(strike.room()).isEmpty();
                if (RefitPlanner.hitsWithin(ship, threat, empty ? SECONDS_BEFORE_A_HIT : LAST_SECONDS)) {
                    wishes.add(RefitCommand.UseRefit.in(Refit.BLAST_DOORS, strike.room()));
                }
            }
        }
        for (Room room : interior.rooms()) {
            List<Person> inside = interior.peopleIn(room.id());
            if (room.burning() && inside.isEmpty() && interior.foam() < 1) {
                wishes.add(RefitCommand.UseRefit.in(Refit.BLAST_DOORS, room.id()));
            } else if (ship.refits().locksDown(room.id())
                    && inside.stream().anyMatch(person -> person.suffering() != null)) {
                wishes.add(new RefitCommand.StopRefit(Refit.BLAST_DOORS));
            }
            if (room.holed()) {
                wishes.add(RefitCommand.UseRefit.in(Refit.PATCH_GEL, room.id()));
            }
        }
        if (interior.peopleIn(Compartment.QUARTERS).stream().anyMatch(person -> person.health() < BADLY_HURT)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.SICK_BAY));
        }
        if (threatened()) {
            wishes.add(new RefitCommand.StopRefit(Refit.ICE_SCOOP));
        }
        return wishes;
    }

    @Override
    public List<PanelCommand> optional() {
        List<PanelCommand> wishes = new ArrayList<>();
        boolean wantsIce = interior.reserve() < LOW_RESERVE
                || ship.system(SystemId.COOLANT).value() < WORN_COOLANT
                || ship.power().coolantUnits() < Power.COOLANT_UNITS;
        boolean affordable = interior.reserve() < FAILING_RESERVE || aheadOfTime();
        if (wantsIce && affordable && !threatened() && !ship.refits().running(Refit.AFTERBURNER)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.ICE_SCOOP));
        }
        if (ship.fitted(Refit.SICK_BAY)
                && ship.refits().ready(Refit.SICK_BAY, ship.now())
                && interior.reserve() > LOW_RESERVE
                && PeopleRules.safeToEnter(ship, Compartment.QUARTERS)) {
            treat(wishes);
        }
        return wishes;
    }

    /** Calls in whoever is badly hurt, and in a calm every idle hand if morale could be better. Then treats them. */
    private void treat(List<PanelCommand> wishes) {
        boolean restDue = ship.supplies().morale() < GOOD_MORALE
                && !RefitPlanner.savesCharges(ship)
                && ship.activeIncidents().isEmpty()
                && ship.sensors().warnings().isEmpty()
                && ship.orderGoals().stream().noneMatch(Condition.OfRoom.class::isInstance);
        for (Person person : interior.people()) {
            boolean idle = ship.manualTaskOf(person.name()).isEmpty();
            if (ship.hands().heldAs(person.name()).isEmpty()
                    && (person.health() < BADLY_HURT || (restDue && idle))
                    && person.goal() != Compartment.QUARTERS) {
                wishes.add(new LifeSupportCommand.MoveCrew(person.name(), Compartment.QUARTERS));
            }
        }
        boolean awaited = interior.people().stream()
                .anyMatch(person -> person.goal() == Compartment.QUARTERS && person.next() != null);
        boolean working = interior.peopleIn(Compartment.QUARTERS).stream()
                .anyMatch(person -> ship.manualTaskOf(person.name()).isPresent());
        if (working || (!awaited && restDue)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.SICK_BAY));
        }
    }

    @Override
    public boolean neededSoon() {
        return ship.fitted(Refit.BLAST_DOORS)
                && ship.refits().ready(Refit.BLAST_DOORS, ship.now())
                && ship.sensors().warnings().stream().anyMatch(threat -> threat.kind() != ContactKind.FLARE);
    }

    /** Whether the ship would still make good the distance that is asked of it, after the time that scooping loses. */
    private boolean aheadOfTime() {
        double lost = RefitTerms.of(Refit.ICE_SCOOP).seconds() * (1 - RefitEffects.SCOOPING_SPEED);
        double pace = ship.progress().distance() / Math.max(1, ShipTime.exactSeconds(ship.now()));
        double reach = ship.progress().distance() + pace * (RefitPlanner.secondsLeft(ship) - lost);
        return BotView.only(Condition.OfShip.class, view.objectiveGoals())
                .noneMatch(goal -> goal.gauge() == Gauge.DISTANCE && goal.atLeast() > reach);
    }

    private boolean threatened() {
        return ship.sensors().warnings().stream().anyMatch(threat -> threat.kind() == ContactKind.RAIDER);
    }
}
