package dogwatch.sim.ship.director;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.deck.Door;
import dogwatch.sim.ship.deck.PeopleRules;
import dogwatch.sim.ship.deck.Room;
import dogwatch.sim.ship.power.Circuit;
import dogwatch.sim.ship.power.Heat;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.power.Setting;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.ContactPlan;
import dogwatch.sim.ship.scope.Contacts;
import dogwatch.sim.ship.scope.SensorRules;
import dogwatch.sim.ship.scope.Sensors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The orders that make sense for each station as the ship stands. */
final class Duties {
    private static final int SHORT_HOLD = 5;
    private static final int HOLD = 10;
    private static final int LONG_HOLD = 20;
    private static final int BURN_OUTPUT = 150;
    private static final int BOOSTED_OUTPUT = 130;
    private static final int IDLING_POWER = 30;
    private static final double LOW_BATTERY = 70;
    private static final double CHARGE = 20;
    private static final double HOT = 45;
    private static final double COOL = 25;
    private static final double NOTICEABLE = 35;
    private static final int CONTACT_SECONDS = 75;

    /** Shares of the scope's present range. */
    private static final double NEAREST = 0.4;

    private static final double FARTHEST = 0.8;
    private static final double JUST_BEYOND = 1.08;
    private static final double LEAST_RANGE = 15;

    /** Kilopascals of oxygen that a stuffy room has used up. */
    private static final double STALE = 4;

    private static final double AIR_TO_SPARE = 70;

    private static final List<ContactKind> HARMLESS = Stream.of(ContactKind.values())
            .filter(kind -> !kind.threat() && kind != ContactKind.ECHO)
            .toList();

    private Duties() {}

    static List<Duty> of(Station station, Draft ship, Rng rng) {
        List<Duty> all = switch (station) {
            case ENGINEERING -> engineering(ship);
            case SENSORS -> sensors(ship, rng);
            case LIFE_SUPPORT -> lifeSupport(ship, rng);
        };
        ShipState state = ship.state();
        return all.stream()
                .filter(duty -> duty.order().goals().stream().allMatch(goal -> possible(state, goal)))
                .toList();
    }

    private static boolean possible(ShipState ship, Condition goal) {
        boolean tooWeak = goal instanceof Condition.OfSystem of && of.needsMoreThan(Heat.SUSTAINABLE_POWER, ship);
        return !tooWeak
                && goal.station()
                        .filter(station -> !ship.post(station).open(ship.now()))
                        .isEmpty();
    }

    private static List<Duty> engineering(Draft ship) {
        Power power = ship.state().power();
        List<Duty> duties = new ArrayList<>(List.of(
                Duty.of(
                        "burn",
                        SystemId.ENGINES,
                        Order.hold(LONG_HOLD, Condition.OfSystem.outputAtLeast(SystemId.ENGINES, BURN_OUTPUT))),
                Duty.of(
                        "shield_drill",
                        SystemId.SHIELDS,
                        Order.hold(HOLD, Condition.OfSystem.outputAtLeast(SystemId.SHIELDS, BURN_OUTPUT))),
                Duty.of(
                        "report",
                        SystemId.COMMS,
                        Order.hold(HOLD, Condition.OfSystem.outputAtLeast(SystemId.COMMS, BOOSTED_OUTPUT))),
                Duty.of(
                        "coast",
                        SystemId.REACTOR,
                        Order.hold(
                                SHORT_HOLD,
                                Condition.OfSystem.powerAtMost(SystemId.ENGINES, IDLING_POWER),
                                Condition.OfSystem.powerAtMost(SystemId.COMMS, IDLING_POWER)))));
        if (power.battery() < LOW_BATTERY) {
            duties.add(Duty.of(
                    "charge",
                    SystemId.POWER_GRID,
                    Order.reach(new Condition.OfShip(
                            Gauge.BATTERY, Math.rint(power.battery() + CHARGE), Condition.NO_LIMIT))));
        }
        for (Circuit circuit : power.circuits()) {
            if (circuit.heat() > HOT) {
                Order cool = Order.reach(new Condition.OfSystem(circuit.system(), Condition.Measure.HEAT, 0, COOL));
                duties.add(Duty.of("cool", circuit.system(), cool).withSubject(ship.name(circuit.system())));
            }
        }
        return duties;
    }

    private static List<Duty> sensors(Draft ship, Rng rng) {
        Sensors sensors = ship.state().sensors();
        String id = "survey~" + ship.now();
        Condition identified = new Condition.OfContact(id, Condition.ContactIs.IDENTIFIED);
        Condition locked = new Condition.OfContact(id, Condition.ContactIs.LOCKED);
        double range = SensorRules.range(ship.state());
        ContactKind kind = rng.pick(HARMLESS);
        Consumer<Draft> near = place(id, kind, range * rng.between(NEAREST, FARTHEST));
        Consumer<Draft> far = place(id, kind, range * JUST_BEYOND);
        List<Duty> duties = new ArrayList<>(
                List.of(Duty.of("listen", SystemId.COMMS, Order.hold(SHORT_HOLD, new Condition.Tuned(id)))));
        if (range < LEAST_RANGE || sensors.contacts().size() >= Contacts.MOST) {
            return duties;
        }
        duties.add(Duty.of("survey", SystemId.SENSORS, Order.reach(identified)).withSetUp(near));
        duties.add(Duty.of("track", SystemId.SENSORS, Order.hold(SHORT_HOLD, locked))
                .withSetUp(near));
        if (sensors.active()) {
            duties.add(Duty.of("go_quiet", SystemId.SENSORS, Order.hold(HOLD, new Condition.Sensing(false))));
        } else if (ship.state().power().circuit(SystemId.SENSORS).delivered() <= Setting.NOMINAL) {
            Condition boosted = Condition.OfSystem.outputAtLeast(SystemId.SENSORS, BURN_OUTPUT);
            duties.add(Duty.of("long_look", SystemId.SENSORS, Order.reach(identified, boosted))
                    .withSetUp(far));
            if (sensors.attention() < NOTICEABLE) {
                duties.add(Duty.of("sweep", SystemId.SENSORS, Order.reach(new Condition.Sensing(true), identified))
                        .withSetUp(far));
            }
        }
        return duties;
    }

    private static Consumer<Draft> place(String id, ContactKind kind, double range) {
        return ship -> Contacts.add(ship, new ContactPlan(id, null, kind, null, range, CONTACT_SECONDS));
    }

    private static List<Duty> lifeSupport(Draft ship, Rng rng) {
        ShipState state = ship.state();
        List<Duty> duties = new ArrayList<>();
        for (Compartment room : rng.shuffled(Compartment.OUTER)) {
            if (duties.isEmpty()
                    && PeopleRules.welcoming(state, room)
                    && state.openTasks().stream()
                            .noneMatch(task -> task.work() instanceof Task.ByHand
                                    && task.plan().site() == room)) {
                duties.addAll(inRoom(ship, room));
            }
        }
        Compartment worst = Collections.min(state.deck().rooms(), Comparator.comparingDouble(Room::oxygenPercent))
                .id();
        Order flush = Order.hold(
                HOLD,
                new Condition.OfRoom(worst, Condition.RoomIs.SCRUBBED),
                Condition.OfSystem.outputAtLeast(SystemId.LIFE_SUPPORT, BOOSTED_OUTPUT));
        duties.add(Duty.of("flush", SystemId.LIFE_SUPPORT, flush).withSubject(ship.name(worst)));
        // With no room fit for anything else, and Engineering too busy to help, there is still this.
        if (duties.size() == 1) {
            duties.add(Duty.of(
                            "air_out",
                            SystemId.LIFE_SUPPORT,
                            Order.hold(HOLD, new Condition.OfRoom(worst, Condition.RoomIs.SCRUBBED)))
                    .withSubject(ship.name(worst)));
        }
        return duties;
    }

    private static List<Duty> inRoom(Draft ship, Compartment room) {
        Deck deck = ship.state().deck();
        Condition empty = new Condition.OfRoom(room, Condition.RoomIs.EMPTY);
        Condition shut = new Condition.OfRoom(room, Condition.RoomIs.SHUT);
        List<Duty> duties = new ArrayList<>(List.of(
                Duty.of("door_drill", SystemId.LIFE_SUPPORT, Order.hold(SHORT_HOLD, empty, shut)),
                Duty.of(
                                "freshen",
                                SystemId.LIFE_SUPPORT,
                                Order.reach(
                                        new Condition.OfRoom(room, Condition.RoomIs.CLEAN),
                                        new Condition.OfRoom(room, Condition.RoomIs.SCRUBBED)))
                        .withSetUp(draft -> draft.set(
                                deck.room(room).withGas(deck.room(room).gas().burnt(STALE * room.volume()))))));
        if (deck.peopleIn(room).isEmpty() && !ship.state().freeCrew().isEmpty()) {
            duties.add(Duty.of(
                    "rounds",
                    room.houses().orElse(SystemId.LIFE_SUPPORT),
                    Order.hold(SHORT_HOLD, new Condition.OfRoom(room, Condition.RoomIs.MANNED))));
        }
        if (deck.reserve() > AIR_TO_SPARE && room.doors().stream().noneMatch(door -> door == Door.ENGINE_ROOM)) {
            duties.add(Duty.of(
                    "purge",
                    SystemId.LIFE_SUPPORT,
                    Order.reach(empty, shut, new Condition.OfRoom(room, Condition.RoomIs.VENTED))));
        }
        return duties.stream().map(duty -> duty.withSubject(ship.name(room))).toList();
    }
}
