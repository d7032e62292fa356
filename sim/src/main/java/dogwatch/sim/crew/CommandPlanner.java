package dogwatch.sim.crew;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.refits.Afterburner;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The AI captain's steering: the turn before a hit, then the state of alert, then the heading. */
final class CommandPlanner {
    /** Red alert is sounded this long before a hit. */
    private static final long RED_BEFORE_MILLIS = 12_000;

    /** The seconds that Life support needs to clear another room, once the turn is over. */
    private static final double SECONDS_TO_CLEAR = 12;

    /** The extra cost of a hit on an occupied room, and the least saving that makes a turn worth its time. */
    private static final double OCCUPIED = 25;

    private static final double WORTH_TURNING = 10;

    /** The ship steers for a contact that the story wants once it is further off than this, in kilometres. */
    private static final double IN_EASY_RANGE = 25;

    private final BotView view;
    private final ShipState ship;

    private CommandPlanner(BotView view) {
        this.view = view;
        ship = view.ship();
    }

    static Optional<PanelCommand> decide(BotView view) {
        CommandPlanner planner = new CommandPlanner(view);
        return planner.turn().or(planner::alert).or(planner::steer);
    }

    /** Returns the coming hit if there is still time to turn the ship, unless the scenario aims it at one room. */
    static Optional<Strike> turnable(ShipState ship) {
        double needed = ShipTurns.seconds(ship).orElse(Double.MAX_VALUE) + SECONDS_TO_CLEAR;
        return ShipTurns.threat(ship)
                .filter(threat -> ship.course().turn() == null
                        && ship.scenario()
                                .incident(threat.id())
                                .map(IncidentPlan::room)
                                .isEmpty())
                .map(Contact::strike)
                .filter(strike -> ShipTime.exactSeconds(strike.at() - ship.now()) > needed);
    }

    private Optional<PanelCommand> turn() {
        boolean awaitsReport = Requests.open(ship, CrewCommand.Ask.of(Station.COMMAND, Request.REPORT_ROOMS))
                .filter(asked -> ship.now() - asked.createdAt() < SensorRules.RELAY_MILLIS)
                .isPresent();
        return turnable(ship).filter(strike -> !awaitsReport).flatMap(strike -> {
            Side best = Collections.min(
                    List.of(Side.values()), Comparator.comparingDouble(side -> costOfHit(side.takes(strike.room()))));
            return costOfHit(best.takes(strike.room())) + WORTH_TURNING < costOfHit(strike.room())
                    ? Optional.of(new CaptainCommand.TurnShip(best))
                    : Optional.empty();
        });
    }

    private double costOfHit(Compartment room) {
        boolean occupied = ship.roomsKnown() && !ship.interior().peopleIn(room).isEmpty();
        return (occupied ? OCCUPIED : 0)
                + room.houses()
                        .map(system -> 40 * ShipAppraisal.importance(system))
                        .orElse(0.0);
    }

    private Optional<PanelCommand> alert() {
        Optional<Posture> asked = BotView.only(Condition.OfPosture.class, view.wanted())
                .map(Condition.OfPosture::posture)
                .reduce((earlier, later) -> later);
        Posture wanted = judgesThePosture() && hitIsNear() ? Posture.RED : asked.orElseGet(this::usualPosture);
        boolean leftToThePlayer = BotView.only(Condition.OfPosture.class, view.reserved())
                .findAny()
                .isPresent();
        return wanted == ship.posture() || leftToThePlayer
                ? Optional.empty()
                : Optional.of(new CaptainCommand.SetAlert(wanted));
    }

    /** With no director the posture is the scenario's to set, and the captain changes it only when asked. */
    private boolean judgesThePosture() {
        return ship.director() != null;
    }

    private Posture usualPosture() {
        Posture set = ship.habits().posture();
        if (!judgesThePosture() || ship.post(Station.COMMAND).player() != null) {
            return set;
        }
        boolean held = ship.now() < ship.pacing().postureHeldUntil();
        return held ? Collections.max(List.of(set, calledFor())) : calledFor();
    }

    private boolean hitIsNear() {
        return ship.sensors().warnings().stream()
                .filter(threat -> threat.kind() != ContactKind.FLARE)
                .map(Contact::strike)
                .anyMatch(strike -> strike != null && strike.at() - ship.now() <= RED_BEFORE_MILLIS);
    }

    private Posture calledFor() {
        boolean chased = ship.activeIncidents().stream()
                .anyMatch(incident -> incident.plan().type() == Incident.Type.RAIDER);
        if (chased || ship.interior().people().stream().anyMatch(Person::down)) {
            return Posture.RED;
        }
        boolean handsAtWork = ship.openTasks().stream().anyMatch(task -> task.work() instanceof Task.ByHand);
        return handsAtWork || !ship.sensors().warnings().isEmpty() ? Posture.YELLOW : Posture.GREEN;
    }

    private Optional<PanelCommand> steer() {
        Optional<Heading> escape = Afterburner.raiderToOutrun(ship)
                .filter(raider -> ship.refits().running(Refit.AFTERBURNER))
                .map(Heading::running);
        if (escape.isPresent()) {
            return escape.filter(away -> !away.equals(ship.course().heading())).map(CaptainCommand.SetHeading::to);
        }
        Optional<Heading> asked = Stream.concat(
                        view.objectiveGoals().stream().filter(Condition.Within.class::isInstance),
                        view.wanted().stream())
                .flatMap(goal -> headingFor(goal).stream())
                .reduce((earlier, later) -> later);
        boolean leftToThePlayer = ship.post(Station.COMMAND).player() != null
                || view.reserved().stream().anyMatch(goal -> headingFor(goal).isPresent());
        Heading wanted = asked.or(this::search).orElse(Heading.COURSE);
        return wanted.equals(ship.course().heading()) || (asked.isEmpty() && leftToThePlayer)
                ? Optional.empty()
                : Optional.of(CaptainCommand.SetHeading.to(wanted));
    }

    private Optional<Heading> headingFor(Condition goal) {
        if (goal instanceof Condition.Within towed && ship.refits().aimedAt(Refit.GRAPPLE, towed.contactId())) {
            return Optional.of(Heading.COURSE);
        }
        Heading heading = goal instanceof Condition.Within near
                ? Heading.closing(near.contactId())
                : goal instanceof Condition.OfHeading of ? of.heading() : null;
        return Optional.ofNullable(heading)
                .filter(wanted -> GoalObstacles.of(ship, List.of(goal)).isEmpty())
                .filter(wanted -> wanted.contactId() == null
                        || ship.sensors().contact(wanted.contactId()).isPresent());
    }

    /** Steers for a contact that the story is waiting on, so that Sensors does not lose it astern. */
    private Optional<Heading> search() {
        if (!ship.scenario().script().course().placed() || ship.healthFraction(SystemId.ENGINES) == 0) {
            return Optional.empty();
        }
        return ship.openTasks().stream()
                .filter(task -> task.expiresAt() == null
                        && ship.scenario().task(task.plan().id()).isPresent())
                .flatMap(task -> task.plan().goals().stream())
                .flatMap(goal -> goal.contact().flatMap(ship.sensors()::contact).stream())
                .filter(contact -> !contact.track().inbound())
                .filter(contact -> contact.track().range() > IN_EASY_RANGE
                        || ship.course().heading().equals(Heading.closing(contact.id())))
                .findFirst()
                .map(contact -> Heading.closing(contact.id()));
    }
}
