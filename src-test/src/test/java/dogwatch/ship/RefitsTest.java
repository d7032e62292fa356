package dogwatch.ship;

import static dogwatch.ship.Refitted.begin;
import static dogwatch.ship.Refitted.health;
import static dogwatch.ship.Refitted.incident;
import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.Refusals;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.RefitCommand.StopRefit;
import dogwatch.sim.ship.model.commands.RefitCommand.UseRefit;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each refit does what its description says, and is refused with a reason when it cannot. */
class RefitsTest {
    private static final String WRECK = "contacts: [{id: 'wreck', kind: 'derelict', range: 28, bearing: 90}]";

    private static ShipState use(ShipState ship, Refit refit) {
        return doing(ship, UseRefit.of(refit));
    }

    private static void assertRefused(ShipState ship, RuleCommand command, String words) {
        assertThatThrownBy(() -> doing(ship, command)).satisfies(Refusals.saying(words));
    }

    private static Contact contact(ShipState ship) {
        return ship.sensors().contacts().get(0);
    }

    private static double heat(ShipState ship) {
        return ship.power().circuit(SystemId.ENGINES).heat();
    }

    /** Sends a threat at the cargo hold, and waits until it is that many seconds from hitting. */
    private static ShipState threatened(ShipState ship, Incident.Type type, int seconds) {
        ShipState warned = incident(ship, type, Compartment.CARGO_HOLD, true);
        return after(warned, (int) ShipTime.seconds(contact(warned).strike().at() - warned.now()) - seconds);
    }

    private static double hullLostIn(int seconds, ShipState ship) {
        return health(ship, SystemId.HULL) - health(after(ship, seconds), SystemId.HULL);
    }

    @ParameterizedTest
    @EnumSource
    void isDescribedBrieflyAndRefusedWhenNotAboard(Refit refit) {
        assertThat(Texts.shared().find("refit." + Keys.of(refit) + ".about").orElseThrow())
                .hasSizeBetween(40, 130);
        assertRefused(begin(""), UseRefit.of(refit), "does not have that refit");
    }

    @Test
    void aUseNeedsItsOwnKindOfTargetAndOnlyASwitchCanBeStopped() {
        ShipState ship = begin("", Refit.HEAT_SINK, Refit.DECOY, Refit.THIRD_LOCK, Refit.GRAPPLE);
        assertRefused(ship, UseRefit.of(Refit.HEAT_SINK), "choose one circuit");
        assertRefused(ship, UseRefit.on(Refit.HEAT_SINK, SystemId.HULL), "no circuit");
        assertRefused(ship, UseRefit.in(Refit.DECOY, Compartment.BRIDGE), "does not need a system, room or contact");
        assertRefused(ship, UseRefit.at(Refit.GRAPPLE, "nothing"), "no longer on the scope");
        assertRefused(ship, UseRefit.of(Refit.THIRD_LOCK), "works automatically");
        assertRefused(ship, new StopRefit(Refit.DECOY), "not in use");
        assertRefused(use(ship, Refit.DECOY), UseRefit.of(Refit.DECOY), "already in use");
        assertRefused(use(ship, Refit.DECOY), new StopRefit(Refit.DECOY), "cannot be stopped");
    }

    @Test
    void theHeatSinkKeepsACircuitColdAndThenMustCool() {
        UseRefit dump = UseRefit.on(Refit.HEAT_SINK, SystemId.ENGINES);
        ShipState hot =
                after(doing(begin("", Refit.HEAT_SINK), new EngineeringCommand.SetPower(SystemId.ENGINES, 200)), 25);
        assertThat(heat(hot)).isGreaterThan(80);
        ShipState cold = after(doing(hot, dump), 20);
        assertThat(heat(cold)).isZero();
        assertThat(heat(after(cold, 10))).isGreaterThan(25);
        assertRefused(after(cold, 10), dump, "ready again in 50 s");
        assertThat(heat(doing(after(cold, 60), dump))).isZero();
    }

    @Test
    void theEmergencyCellEndsABrownoutTwice() {
        ShipState dark = begin("systems: [{id: 'reactor', value: 25}]", Refit.EMERGENCY_CELL);
        dark = doing(dark, new GameMasterCommand.SetGauge(Gauge.BATTERY, 0));
        assertThat(dark.power().flow().brownout()).isTrue();
        ShipState lit = use(dark, Refit.EMERGENCY_CELL);
        assertThat(lit.power().battery()).isEqualTo(50);
        assertThat(after(lit, 39).power().flow().steady())
                .isEqualTo(dark.power().flow().steady() + 200);
        assertThat(after(lit, 41).power().flow().steady())
                .isEqualTo(dark.power().flow().steady());
        assertRefused(
                after(use(after(lit, 40), Refit.EMERGENCY_CELL), 40),
                UseRefit.of(Refit.EMERGENCY_CELL),
                "it is used up");
    }

    @Test
    void theFabricatorMakesOnePartAndStallsInABrownout() {
        ShipState ship = begin("parts: 0", Refit.FABRICATOR);
        ShipState making = use(ship, Refit.FABRICATOR);
        assertThat(making.power().battery()).isEqualTo(40);
        assertThat(making.power().flow().demand()).isEqualTo(ship.power().flow().demand() + 80);
        assertThat(after(making, 119).supplies().parts()).isZero();
        assertThat(after(making, 120).supplies().parts()).isEqualTo(1);
        assertRefused(after(making, 200), UseRefit.of(Refit.FABRICATOR), "it is used up");
        assertThat(after(doing(making, new GameMasterCommand.SetHealth(SystemId.REACTOR, 10)), 200)
                        .supplies()
                        .parts())
                .isZero();

        ShipState stopped = doing(making, new StopRefit(Refit.FABRICATOR));
        assertRefused(stopped, UseRefit.of(Refit.FABRICATOR), "Battery is too low");
        assertThat(use(after(stopped, 30), Refit.FABRICATOR).refits().running(Refit.FABRICATOR))
                .isTrue();
    }

    @Test
    void theBypassRunsAnOfflineCircuitAsNewAndHeatsIt() {
        ShipState ship = begin("systems: [{id: 'engines', value: 20, status: 'offline'}]", Refit.BYPASS);
        assertRefused(ship, UseRefit.on(Refit.BYPASS, SystemId.COMMS), "not damaged");
        ShipState bypassed = after(doing(ship, UseRefit.on(Refit.BYPASS, SystemId.ENGINES)), 39);
        assertThat(bypassed.output(SystemId.ENGINES)).isEqualTo(1);
        assertThat(heat(bypassed)).isGreaterThan(55);
        assertThat(after(bypassed, 2).output(SystemId.ENGINES)).isZero();
    }

    @Test
    void theThirdLockHoldsAThirdContactAndTakesACloseThreat() {
        ShipState ship = begin("", Refit.THIRD_LOCK);
        assertThat(contact(threatened(ship, Incident.Type.BREACH, 16)).plot().locked())
                .isFalse();
        assertThat(contact(threatened(ship, Incident.Type.BREACH, 14)).warned()).isTrue();
        for (int threats = 0; threats < 3; threats++) {
            ship = incident(ship, Incident.Type.BREACH, Compartment.BRIDGE, true);
        }
        assertThat(threatened(ship, Incident.Type.BREACH, 5).sensors().locksInUse())
                .as("of four threats")
                .isEqualTo(3);
    }

    @Test
    void theDecoyTakesARaidersShotButNotDebris() {
        ShipState ship = begin("", Refit.DECOY);
        assertThat(hullLostIn(20, use(threatened(ship, Incident.Type.RAIDER, 19), Refit.DECOY)))
                .isZero();
        assertThat(hullLostIn(22, use(threatened(ship, Incident.Type.RAIDER, 21), Refit.DECOY)))
                .isPositive();
        assertThat(hullLostIn(6, use(threatened(ship, Incident.Type.BREACH, 5), Refit.DECOY)))
                .isPositive();
        assertThat(use(doing(ship, new GameMasterCommand.SetGauge(Gauge.ATTENTION, 90)), Refit.DECOY)
                        .sensors()
                        .attention())
                .isEqualTo(50);
    }

    @Test
    void aProbeFindsAndLocksWhatTheSweepCannotReach() {
        ShipState ship =
                after(begin("contacts: [{id: 'far', kind: 'lifeboat', range: 110, bearing: 90}]", Refit.PROBE), 4);
        assertRefused(ship, UseRefit.at(Refit.PROBE, "far"), "no longer on the scope");
        ShipState found = after(use(ship, Refit.PROBE), 29);
        assertThat(contact(found.seenFrom(Station.SENSORS)).kind()).isEqualTo(ContactKind.LIFEBOAT);
        assertThat(contact(found).plot().locked()).isTrue();
        assertThat(contact(after(found, 2)).plot().locked()).isFalse();
    }

    @Test
    void aProbeThatIsSentToABlipNeedsNoneOfItsSecrets() {
        ShipState ship = after(begin(WRECK, Refit.PROBE), 4);
        UseRefit send = UseRefit.at(Refit.PROBE, "wreck");
        ShipState seen = SpoilerFilter.hiddenFrom(Station.SENSORS, ship).seenFrom(Station.SENSORS);
        assertThat(doing(seen, send).refits().running(Refit.PROBE)).isTrue();
        assertThat(after(doing(ship, send), 1).meets(new Condition.OfContact("wreck", Condition.ContactIs.LOCKED)))
                .isTrue();
    }

    @Test
    void pointDefenceTakesMoreOffAHitTheLaterItFires() {
        UseRefit fire = UseRefit.of(Refit.POINT_DEFENCE);
        assertRefused(threatened(begin("", Refit.POINT_DEFENCE), Incident.Type.BREACH, 5), fire, "needs a lock");
        ShipState locked = threatened(begin("", Refit.POINT_DEFENCE, Refit.THIRD_LOCK), Incident.Type.BREACH, 12);
        assertRefused(locked, fire, "into range in 2 s");
        double whole = hullLostIn(12, locked);
        assertThat(hullLostIn(10, doing(after(locked, 2), fire))).isCloseTo(0.7 * whole, within(0.001));
        assertThat(hullLostIn(4, doing(after(locked, 8), fire))).isCloseTo(0.4 * whole, within(0.001));
        assertThat(doing(after(locked, 8), fire).power().battery()).isEqualTo(70);
    }

    @Test
    void theSickBayGetsAHandUpAndRestsThem() {
        ShipChange felled =
                ship -> PeopleRules.hurt(ship, ship.state().interior().person("Tanaka"), 100, Harm.IMPACT);
        ShipState down = doing(begin("", Refit.SICK_BAY), felled);
        assertThat(after(down, 10).interior().person("Tanaka").health()).isCloseTo(24, within(0.1));
        ShipState treated = use(down, Refit.SICK_BAY);
        assertThat(treated.interior().person("Tanaka").down()).isFalse();
        assertThat(List.of(treated.gauge(Gauge.CREW), treated.gauge(Gauge.MORALE), treated.gauge(Gauge.RESERVE)))
                .containsExactly(100.0, 52.0, 90.0);
        assertThat(secondsByHand(treated)).isCloseTo(secondsByHand(begin("")) / 1.5, within(2.0));
        assertThat(after(treated, 120).refits().rested()).isEmpty();
        ShipState empty = after(
                doing(begin("", Refit.SICK_BAY), new LifeSupportCommand.MoveCrew("Tanaka", Compartment.BRIDGE)), 5);
        assertRefused(empty, UseRefit.of(Refit.SICK_BAY), "Send someone to the quarters");
    }

    /** Returns how long Tanaka takes over a small job. */
    private static double secondsByHand(ShipState ship) {
        ShipState raised =
                doing(ship, new GameMasterCommand.RaiseTask("", Station.LIFE_SUPPORT, SystemId.HULL, null, 1));
        String id = raised.tasks().get(0).id();
        Task done =
                after(doing(raised, new CrewCommand.DoByHand(id)), 100).task(id).orElseThrow();
        return ShipTime.exactSeconds(done.completedAt() - ship.now());
    }

    @Test
    void patchGelEndsABreachAndReclaimsAnAbandonedRoom() {
        UseRefit seal = UseRefit.in(Refit.PATCH_GEL, Compartment.CARGO_HOLD);
        ShipState whole = begin("systems: [{id: 'hull', value: 70}]", Refit.PATCH_GEL);
        assertRefused(whole, seal, "no breach");
        ShipState sealed = doing(incident(whole, Incident.Type.BREACH, Compartment.CARGO_HOLD, false), seal);
        assertThat(sealed.activeIncidents()).isEmpty();
        assertThat(sealed.openTasks()).isEmpty();
        assertThat(health(sealed, SystemId.HULL)).isEqualTo(80);
        assertThat(sealed.interior().room(Compartment.CARGO_HOLD).harm()).contains(Harm.FUMES);

        Scenario leg = whole.scenario();
        LegPlan holed = leg.script().leg().withAbandoned(List.of(Compartment.CARGO_HOLD));
        ShipState reclaimed = after(
                doing(
                        Shipped.begin(leg.withScript(leg.script().withLeg(holed)), 1)
                                .state(),
                        seal),
                30);
        assertThat(reclaimed.healthFraction(SystemId.SHIELDS)).isEqualTo(1);
        assertThat(reclaimed.interior().room(Compartment.CARGO_HOLD).pressure()).isGreaterThan(90);
    }

    @Test
    void theIceScoopTradesSpeedForAirAndCoolant() {
        ShipChange isolating = ship -> ship.set(ship.state().power().withCoolantUnits(6));
        ShipState dry = doing(begin("systems: [{id: 'coolant', value: 50}]", Refit.ICE_SCOOP), isolating);
        dry = doing(dry, new GameMasterCommand.SetGauge(Gauge.RESERVE, 20));
        ShipState scooped = after(use(dry, Refit.ICE_SCOOP), 30);
        assertThat(scooped.gauge(Gauge.RESERVE) - after(dry, 30).gauge(Gauge.RESERVE))
                .isCloseTo(30, within(0.1));
        assertThat(scooped.gauge(Gauge.DISTANCE)).isCloseTo(15, within(0.1));
        assertThat(health(scooped, SystemId.COOLANT)).isEqualTo(59);
        assertThat(scooped.power().coolantUnits()).isEqualTo(9);
        assertRefused(
                doing(dry, CaptainCommand.SetHeading.to(Heading.STOP)), UseRefit.of(Refit.ICE_SCOOP), "to be moving");
    }

    @Test
    void blastDoorsHalveAHitSmotherAFireAndStayShut() {
        UseRefit lock = UseRefit.in(Refit.BLAST_DOORS, Compartment.CARGO_HOLD);
        ShipState ship = begin("", Refit.BLAST_DOORS);
        ShipState near = threatened(ship, Incident.Type.BREACH, 5);
        double shutByHand = hullLostIn(5, doing(near, new LifeSupportCommand.SetDoors(Compartment.CARGO_HOLD, false)));
        assertThat(hullLostIn(5, doing(near, lock))).isCloseTo(shutByHand / 2, within(0.001));
        assertThat(after(doing(incident(ship, Incident.Type.FIRE, Compartment.CARGO_HOLD, false), lock), 10)
                        .activeIncidents())
                .isEmpty();

        RuleCommand open = new LifeSupportCommand.SetDoor(Door.CARGO_HOLD, true);
        assertRefused(doing(ship, lock), open, "blast doors are down");
        assertThat(doing(doing(doing(ship, lock), new StopRefit(Refit.BLAST_DOORS)), open)
                        .interior()
                        .open(Door.CARGO_HOLD))
                .isTrue();
    }

    @Test
    void theAfterburnerGainsGroundAndLosesARaiderOnlyIfTheShipRuns() {
        ShipState ship = begin("", Refit.AFTERBURNER);
        ShipState burnt = after(use(ship, Refit.AFTERBURNER), 15);
        assertThat(burnt.gauge(Gauge.DISTANCE)).isCloseTo(45, within(0.1));
        assertThat(heat(burnt)).isGreaterThan(55);
        ShipState chased = use(after(threatened(ship, Incident.Type.RAIDER, 1), 5), Refit.AFTERBURNER);
        assertThat(after(chased, 16).activeIncidents()).hasSize(1);
        ShipState running = doing(
                chased,
                CaptainCommand.SetHeading.to(Heading.running(contact(chased).id())));
        assertThat(after(running, 16).activeIncidents()).isEmpty();
        assertRefused(
                doing(ship, new EngineeringCommand.SetPower(SystemId.ENGINES, 10)),
                UseRefit.of(Refit.AFTERBURNER),
                "output of 20%");
    }

    @Test
    void theGrappleTowsAContactAlongsideAndStripsAWreckOnce() {
        UseRefit haul = UseRefit.at(Refit.GRAPPLE, "wreck");
        ShipState ship = after(use(begin(WRECK, Refit.GRAPPLE, Refit.PROBE), Refit.PROBE), 2);
        assertRefused(after(ship, 20), haul, "beyond the grapple's 30 km");
        ShipState towing = after(doing(ship, haul), 40);
        assertThat(towing.meets(Condition.Within.alongside("wreck"))).isTrue();
        assertThat(towing.gauge(Gauge.DISTANCE) - ship.gauge(Gauge.DISTANCE)).isCloseTo(30, within(0.1));
        assertThat(towing.gauge(Gauge.PAY) - ship.gauge(Gauge.PAY)).isEqualTo(40);
        assertThat(after(towing, 10).meets(Condition.Within.alongside("wreck"))).isFalse();
    }

    @Test
    void falseColoursFoolOnlyARaiderThatIsStillFarOff() {
        ShipState ship = begin("", Refit.FALSE_COLOURS);
        ShipState passed = after(use(threatened(ship, Incident.Type.RAIDER, 11), Refit.FALSE_COLOURS), 15);
        assertThat(passed.sensors().contacts()).isEmpty();
        assertThat(health(passed, SystemId.HULL)).isEqualTo(100);
        assertThat(hullLostIn(10, use(threatened(ship, Incident.Type.RAIDER, 9), Refit.FALSE_COLOURS)))
                .isPositive();
        ShipState flying = use(doing(ship, new SensorsCommand.SetActive(true)), Refit.FALSE_COLOURS);
        assertThat(flying.gauge(Gauge.MORALE)).isEqualTo(44);
        assertThat(after(flying, 89).sensors().attention()).isZero();
        assertThat(after(flying, 100).sensors().attention()).isPositive();
    }

    @Test
    void theIntercomShowsTheRoomsAndRalliesTheHands() {
        ShipState ship = begin("systems: [{id: 'reactor', value: 80}, {id: 'engines', value: 80}]", Refit.INTERCOM);
        assertThat(List.of(begin("").roomsKnown(), ship.roomsKnown())).containsExactly(false, true);
        ShipState rallied = use(ship, Refit.INTERCOM);
        assertThat(rallied.gauge(Gauge.MORALE)).isEqualTo(47);
        assertThat(secondsByHand(rallied)).isCloseTo(secondsByHand(ship) - 30, within(2.0));
        assertThat(health(after(rallied, 30), SystemId.REACTOR))
                .as("Okafor stands by it")
                .isEqualTo(84);
        assertThat(health(after(rallied, 30), SystemId.ENGINES)).isEqualTo(80);
    }

    @Test
    void aUseSurvivesASaveAndTheGameMastersUndo() {
        ShipState before = after(begin("", Refit.BYPASS), 1);
        RuleCommand damage = new GameMasterCommand.SetHealth(SystemId.ENGINES, 40);
        ShipState damaged = doing(before, damage);
        ShipState bypassed = doing(damaged, UseRefit.on(Refit.BYPASS, SystemId.ENGINES));
        ShipState undone = doing(
                bypassed, UndoStep.of(damage, before, damaged).orElseThrow().undoing());
        assertThat(health(undone, SystemId.ENGINES)).isEqualTo(100);
        assertThat(undone.refits()).isEqualTo(bypassed.refits());
        assertThat(Snapshots.read(Snapshots.writeWhole(bypassed), null, id -> id))
                .isEqualTo(bypassed);
    }
}
