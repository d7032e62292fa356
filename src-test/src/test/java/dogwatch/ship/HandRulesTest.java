package dogwatch.ship;

import static dogwatch.ship.HandWatch.ANA;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.campaign.rules.CrewVotes;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.HandSight;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.Round;
import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import dogwatch.sim.ship.rules.hands.HandChores;
import dogwatch.sim.ship.rules.hands.HandJobs;
import dogwatch.sim.ship.rules.hands.Job;
import dogwatch.sim.ship.rules.hands.JobOutcomes;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.stations.CrewAssignments;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.debrief.ScoreLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandRulesTest {
    private static final String REPAIR =
            "systems: {id: 'engines', value: 40}, tasks: {id: 'pump', title: 'Fuel pump', system: 'engines', minigame_difficulty: 3, on_success: {type: 'adjust_value', target: 'engines', value: 30}}";

    private HandWatch watch = new HandWatch("");

    private void assertRefused(RuleCommand command, String key) {
        assertThatThrownBy(() -> watch.send(command))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.why().key()).isEqualTo(key));
    }

    private void shut(Door door) {
        watch.send(new LifeSupportCommand.SetDoor(door, false));
    }

    @Test
    void aPlayerHoldsOneSeatAndTheShipSeatsSeven() {
        watch.send(new CrewCommand.TakeStation("Ana", Station.SENSORS));
        assertThat(watch.ship.hands().held()).isEmpty();
        assertRefused(new HandCommand.TakeTool(ANA), "hand.refused.not_held");
        watch.send(new CrewCommand.TakeHand("Ana", HandId.TANAKA));
        assertThat(watch.ship.post(Station.SENSORS).player()).isNull();
        assertRefused(new CrewCommand.TakeHand("Bo", HandId.TANAKA), "refused.held");

        List.of("Bo", "Cy").forEach(name -> watch.send(new CrewCommand.TakeHand(name, null)));
        Stream.of(Station.values())
                .forEach(station -> watch.send(new CrewCommand.TakeStation(station.name(), station)));

        assertThat(watch.ship.players()).isEqualTo(7);
        assertRefused(new CrewCommand.TakeHand("Di", null), "hand.refused.all_held");
        assertThat(CrewAssignments.withSeatsOf(watch.ship, TestWatch.begin("duration: 60"))
                        .playerNames())
                .isEqualTo(watch.ship.playerNames());
        assertThat(CrewAssignments.withoutPlayers(watch.ship).players()).isZero();
    }

    @Test
    void handsVoteOnCallsAndBetweenLegs() {
        watch.send(new CrewCommand.TakeHand("Bo", null));
        watch.ship = CrewAssignments.withSeatsOf(
                watch.ship,
                TestWatch.after(
                        TestWatch.begin(
                                3,
                                "duration: 60, decisions: {id: 'plea', at: 1, text: 'Well?', default: 'no', options: [{id: 'yes', text: 'Yes'}, {id: 'no', text: 'No'}]}"),
                        2));

        watch.send(new CrewCommand.Decide("plea", "yes", "Ana"));
        assertThat(watch.ship.decisions()).hasSize(1);
        watch.send(new CrewCommand.Decide("plea", "yes", "Bo"));

        assertThat(watch.ship.progress().choices())
                .extracting(WatchProgress.Choice::option)
                .containsExactly("yes");
        assertThat(CrewVotes.cast(watch.ship, List.of(), new Vote("Ana", new CampaignCommand.BuyPart())))
                .hasSize(1);
        assertThat(CrewVotes.needed(watch.ship)).isEqualTo(2);
    }

    @Test
    void aHandWalksAsFarAsAShutDoorAndCranksItOpenSlowly() {
        shut(Door.BRIDGE);
        watch.walk(Compartment.BRIDGE);
        assertThat(watch.view().room()).isEqualTo(Compartment.CORRIDOR);
        assertRefused(new HandCommand.Crank(ANA, Door.ENGINE_ROOM), "hand.refused.far_door");

        watch.send(new HandCommand.Crank(ANA, Door.BRIDGE));
        watch.pass(5.5);
        assertThat(watch.ship.interior().open(Door.BRIDGE)).isFalse();
        watch.pass(3);

        assertThat(watch.view().room()).isEqualTo(Compartment.BRIDGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"agree", "decline"})
    void aKnockIsARequestThatLifeSupportAnswers(String answer) {
        shut(Door.REACTOR);
        watch.send(new HandCommand.Knock(ANA, Door.REACTOR));
        Task request = watch.ship.openTasks().get(0);
        assertThat(request.plan().station()).isEqualTo(Station.LIFE_SUPPORT);

        watch.send(new CrewCommand.ChooseCure(request.id(), answer));
        watch.pass(2);

        assertThat(watch.view().room()).isEqualTo(answer.equals("agree") ? Compartment.CORRIDOR : Compartment.REACTOR);
        assertThat(watch.view().doing()).isNotEqualTo(HandView.Doing.KNOCKING);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theAiOpensABurningRoomOnlyToAHandWithTheExtinguisher(boolean equipped) {
        if (equipped) {
            watch.fetch(Compartment.REACTOR);
        }
        watch.start(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.PUMP_ROOM);
        watch.passWithTheCrew(4);
        watch.walk(Compartment.PUMP_ROOM);

        watch.send(requireNonNull(watch.view().action(HandView.ActionKind.KNOCK).command()));
        watch.passWithTheCrew(5);

        assertThat(watch.view().room()).isEqualTo(equipped ? Compartment.PUMP_ROOM : Compartment.CORRIDOR);
    }

    @Test
    void lifeSupportAsksAPlayerToMoveAndNeverMovesThem() {
        watch.send(new LifeSupportCommand.MoveCrew(ANA.crewName(), Compartment.BRIDGE));
        watch.pass(10);

        assertThat(watch.view().room()).isEqualTo(Compartment.REACTOR);
        assertThat(watch.job(Job.Kind.CALL).command()).isEqualTo(new HandCommand.Walk(ANA, Compartment.BRIDGE));
    }

    @Test
    void aFireNeedsTheExtinguisherWhichRunsDownWhileTheFlamesHurt() {
        watch.start(Incident.Type.FIRE, Incident.Severity.MODERATE, Compartment.ENGINE_ROOM);
        watch.walk(Compartment.ENGINE_ROOM);
        assertRefused(new HandCommand.StartJob(ANA, watch.job(Job.Kind.FIRE).id()), "hand.refused.tool");
        watch.fetch(Compartment.REACTOR);
        watch.walk(Compartment.ENGINE_ROOM);

        watch.begin(Job.Kind.FIRE);
        watch.pass(5);

        assertThat(watch.ship.activeIncidents()).isEmpty();
        assertThat(watch.view().health()).isLessThan(95);
        assertThat(watch.view().charge()).isBetween(30, 70);
        assertThat(watch.tally().fires()).isEqualTo(1);
    }

    @Test
    void aBreachIsPatchedFromInsideAndUsesUpTheKit() {
        watch.fetch(Compartment.CARGO_HOLD);
        watch.start(Incident.Type.BREACH, Incident.Severity.MAJOR, Compartment.PUMP_ROOM);
        assertThat(watch.view().jobs()).extracting(HandView.JobLine::type).containsExactly(Job.Kind.BREACH);
        watch.walk(Compartment.PUMP_ROOM);

        watch.begin(Job.Kind.BREACH);
        watch.finishChores();

        assertThat(watch.ship.interior().room(Compartment.PUMP_ROOM).holed()).isFalse();
        assertThat(watch.ship.openTasks()).isEmpty();
        assertThat(watch.view().tool()).isNull();
        assertThat(watch.tally().breaches()).isEqualTo(1);
    }

    @Test
    void oneWhoIsDownIsCarriedOutAndTreated() {
        watch.fetch(Compartment.QUARTERS);
        watch.start(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.BRIDGE);
        watch.place(HandId.TANAKA, Compartment.BRIDGE, 0);
        watch.walk(Compartment.BRIDGE);

        watch.begin(Job.Kind.RESCUE);
        watch.walk(Compartment.CORRIDOR);
        assertThat(watch.person(HandId.TANAKA).room()).isEqualTo(Compartment.CORRIDOR);
        assertThat(watch.tally().rescues()).isEqualTo(1);
        watch.begin(Job.Kind.TREAT);
        watch.finishChores();

        assertThat(watch.person(HandId.TANAKA).down()).isFalse();
        assertThat(watch.person(HandId.TANAKA).health()).isGreaterThan(60);
    }

    @Test
    void aPlayerWhoIsDownCrawlsOutAndBreathesTheirWayBack() {
        watch.start(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.REACTOR);
        watch.place(ANA, Compartment.REACTOR, 0);
        watch.pass(1);
        assertRefused(new HandCommand.TakeTool(ANA), "hand.refused.down");
        watch.walk(Compartment.CORRIDOR);
        long out = watch.ship.now();

        while (watch.view().down()) {
            watch.begin(Job.Kind.RECOVER);
            watch.finishChores();
        }

        assertThat(watch.ship.now() - out).as("lying still takes over 40 s").isLessThan(20_000);
    }

    @Test
    void aRepairByChoresIsFarQuickerThanTheAisAndIsCreditedToThePlayer() {
        watch = new HandWatch(REPAIR);
        watch.send(new CrewCommand.DoByHand("pump"));
        watch.pass(5);
        assertThat(watch.view().room()).as("a station's order moves nobody").isEqualTo(Compartment.REACTOR);
        assertThat(watch.job(Job.Kind.REPAIR).own()).isTrue();
        watch.walk(Compartment.ENGINE_ROOM);

        watch.begin(Job.Kind.REPAIR);
        watch.finishChores();

        assertThat(watch.ship.now()).isLessThan(40_000);
        assertThat(watch.ship.system(SystemId.ENGINES).value()).isEqualTo(70);
        assertThat(Debrief.of(watch.ship).tallies()).singleElement().satisfies(tally -> {
            assertThat(tally.name()).isEqualTo("Ana");
            assertThat(List.of(tally.asAHand().repairs(), tally.asAHand().chores()))
                    .containsExactly(1, 3);
            assertThat(tally.points())
                    .isEqualTo(100)
                    .isEqualTo(Scoring.of(watch.ship).tasks());
        });
        assertThat(ScoreLines.of(Debrief.of(watch.ship), Texts.shared().withBundleOf(ScoreLines.class)).stream()
                        .mapToInt(ScoreLines.Line::points)
                        .sum())
                .isEqualTo(Scoring.of(watch.ship).total());
    }

    @Test
    void aRepairThatAPlayerLeavesIsPassedToTheAi() {
        watch = new HandWatch(REPAIR);
        watch.send(new CrewCommand.DoByHand("pump"));

        watch.pass(150);

        assertThat(requireNonNull(watch.ship.task("pump").orElseThrow().credit())
                        .to())
                .isEqualTo("Lindqvist");
    }

    @Test
    void aChoreOutlastsASaveAndAnUndoAndEndsWhenTheStationCallsTheHandBack() {
        watch = new HandWatch(REPAIR);
        watch.walk(Compartment.ENGINE_ROOM);
        GameMasterCommand damage = new GameMasterCommand.SetHealth(SystemId.HULL, 50);
        ShipState before = watch.ship;
        watch.send(damage);
        UndoStep step = UndoStep.of(damage, before, watch.ship).orElseThrow();
        watch.begin(Job.Kind.REPAIR);
        watch.makeOneRightInput();
        HandView.ChoreSheet chore = watch.view().chore();
        assertRefused(new HandCommand.WorkChore(ANA, new ControlInput("lever", 1)), "hand.refused.input");

        watch.ship = TestWatch.doing(Snapshots.read(Snapshots.writeWhole(watch.ship), null, id -> id), step.undoing());
        assertThat(watch.view().chore()).isNotNull().isEqualTo(chore);
        assertThat(Json.read(Json.write(watch.view()), HandView.class)).isEqualTo(watch.view());

        watch.send(new CrewCommand.CallBack("pump"));
        watch.pass(0.1);
        assertThat(watch.view().chore()).isNull();
    }

    @Test
    void aSlipHurtsAndLocksThePanel() {
        watch = new HandWatch(REPAIR);
        watch.walk(Compartment.ENGINE_ROOM);
        watch.begin(Job.Kind.REPAIR);
        Rng rng = new Rng(1);
        ControlInput last;
        do {
            last = rng.pick(requireNonNull(watch.view().chore()).panel().inputs());
            watch.send(watch.view().commandFor(last));
        } while (requireNonNull(watch.view().chore()).slips() == 0);

        assertThat(watch.view().health()).isEqualTo(100 - HandChores.SLIP_INJURY);
        assertRefused(watch.view().commandFor(last), "hand.refused.locked");
        watch.pass(1.5);
        watch.makeOneRightInput();
    }

    @Test
    void aRoundPaysIfItIsDoneAndCostsIfItIsLeftAndOnlyAHeldHandGetsOne() {
        watch = new HandWatch("director: 0");
        watch.pass(7);
        Round round = watch.ship.hands().rounds().get(0);
        ShipState left = TestWatch.after(watch.ship, 60);
        assertThat(left.hands().rounds()).extracting(Round::hand).containsOnly(ANA);
        assertThat(left.hands().tallyOf("Ana").missed()).isEqualTo(1);
        assertThat(left.log())
                .extracting(ShipState.LogEntry::event)
                .anyMatch(event -> event instanceof ShipEvent.HealthChanged change
                        && Message.of("cause.ignored", round.title()).equals(change.cause())
                        && change.to() < change.from());

        watch.walk(round.room());
        watch.begin(Job.Kind.ROUND);
        watch.finishChores();

        assertThat(watch.tally().points()).isEqualTo(JobOutcomes.FOR_A_CHORE);
        watch.send(new CrewCommand.HandBack("Ana"));
        watch.pass(30);
        assertThat(watch.ship.hands().rounds()).isEmpty();
    }

    @Test
    void incidentsComeSoonerWithEachHandThatIsHeld() {
        ShipState ship = TestWatch.begin("duration: 900, director: 1");
        List<Long> next =
                new ArrayList<>(List.of(TestWatch.after(ship, 26).pacing().nextCrisisAt()));
        for (HandId hand : HandId.values()) {
            ship = TestWatch.doing(ship, new CrewCommand.TakeHand(hand.name(), hand));
            next.add(TestWatch.after(ship, 26).pacing().nextCrisisAt());
        }

        assertThat(next).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void whatIsOutOfSightMakesNoDifferenceToWhatAHandIsSent() {
        ShipState plain = HandSight.of(ANA, watch.ship);
        shut(Door.BRIDGE);
        watch.send(new LifeSupportCommand.SetVent(Compartment.CORRIDOR, true));
        watch.place(HandId.TANAKA, Compartment.CARGO_HOLD, 100);
        assertThat(HandSight.of(ANA, watch.ship)).isEqualTo(plain);

        shut(Door.ENGINE_ROOM);
        watch.place(HandId.TANAKA, Compartment.REACTOR, 100);
        assertThat(watch.view().company()).containsExactly(HandId.TANAKA);
        assertThat(watch.view().doors()).extracting(HandView.Doorway::open).containsExactly(false, true);

        shut(Door.REACTOR);
        watch.pass(20);
        ShipState seen = HandSight.of(ANA, watch.ship);
        assertThat(seen.gauge(Gauge.AIR)).isLessThan(95).isCloseTo(watch.ship.gauge(Gauge.AIR), within(0.5));
        assertThat(HandSight.of(ANA, seen)).isEqualTo(seen);
    }

    @Property(tries = 4)
    void mashingHandsBreakNoRuleAndEachSeesTheJobsThatTheHostHas(@ForAll long seed) {
        CrewSkills skills = CrewSkills.USUAL.withByHand(true);
        for (HandId hand : HandId.values()) {
            skills = skills.with(hand, hand == ANA ? Skill.EXPERT : Skill.RANDOM);
        }
        CrewedWatch crew = Shipped.crew(skills);
        ShipState ship = Shipped.begin(Shipped.scenario("the-gauntlet"), seed).state();
        Texts texts = Texts.shared();
        while (ship.running() && ship.now() < 300_000) {
            ship = crew.advance(ship, 3000).transition().state();
            for (HandId hand : HandId.values()) {
                assertThat(HandJobs.of(HandSight.of(hand, ship), hand)).isEqualTo(HandJobs.of(ship, hand));
                HandView view = HandViews.of(ship, hand);
                Stream.of(
                                Stream.of(
                                        view.status().words(),
                                        view.air().verdict().words()),
                                Stream.ofNullable(view.news()).map(HandNews::text),
                                view.jobs().stream().flatMap(job -> Stream.of(job.title(), job.stakes(), job.step())),
                                view.actions().stream().flatMap(action -> Stream.of(action.label(), action.detail())))
                        .flatMap(words -> words)
                        .forEach(texts::get);
            }
        }
        assertThat(texts.missingKeys()).isEmpty();
        assertThat(ship.hands().tallyOf(ANA.crewName()).points())
                .isGreaterThan(2 * ship.hands().tallyOf("Tanaka").points());
    }

    @Test
    void aHandStillGetsWorkWhenNoRoomIsSafe() {
        HandWatch watch = new HandWatch("director: {intensity: 0}");
        watch.ship = watch.ship.withInterior(watch.ship
                .interior()
                .withRooms(watch.ship.interior().rooms().stream()
                        .map(room -> room.withVenting(true))
                        .toList()));
        watch.pass(8);

        assertThat(watch.ship.hands().roundsOf(HandWatch.ANA))
                .extracting(Round::room)
                .containsExactly(Compartment.AIR_PLANT);
    }

    @Test
    void aChoreThatIsLeftUntouchedIsClosed() {
        HandWatch watch = new HandWatch("tasks: {id: 'job', station: 'engineering', system: 'reactor'}");
        watch.pass(1);
        watch.walk(watch.ship.openTasks().get(0).plan().site());
        watch.begin(Job.Kind.REPAIR);
        watch.pass(44);
        assertThat(watch.view().chore()).isNotNull();

        watch.pass(2);
        assertThat(watch.view().chore()).isNull();
    }

    @Test
    void aHandWhoJoinsACrewGameLosesTheirRoundsAtNoCost() {
        HandWatch watch = new HandWatch(
                "director: {intensity: 0}, tasks: {id: 'job', station: 'engineering', minigame_id: 'fault_isolation'}");
        watch.pass(20);
        assertThat(watch.ship.hands().roundsOf(HandWatch.ANA)).isNotEmpty();
        ShipState begun = TaskAttempts.beginAttempt(
                        watch.ship,
                        "job",
                        "match",
                        "Bo",
                        Registered.game("fault_isolation").info().definition())
                .state();
        watch.ship = TaskAttempts.sharing(begun, "match", List.of("Ana"), List.of());
        watch.pass(100);

        assertThat(watch.ship.hands().roundsOf(HandWatch.ANA)).isEmpty();
        assertThat(watch.tally().missed()).isZero();
    }
}
