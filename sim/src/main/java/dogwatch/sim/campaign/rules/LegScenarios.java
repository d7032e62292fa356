package dogwatch.sim.campaign.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.ScriptBuilder;
import dogwatch.sim.scenario.StoryPart;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the scenario of a leg from its lane, its encounters, the pursuer and the director. */
final class LegScenarios {
    /** The seconds into a leg at which its encounters begin, when it has one and when it has two. */
    private static final List<List<Integer>> STARTS = List.of(List.of(), List.of(130), List.of(15, 225));

    /** For this long after an encounter begins, the director starts no incident and puts no call through, so that the story is heard. */
    private static final int QUIET_SECONDS = 90;

    private static final String PURSUER = "~pursuer.";
    private static final int FIRST_ATTACK_SECONDS = 10;
    private static final int SECONDS_BETWEEN_ATTACKS = 130;
    private static final int MOST_ATTACKS = 3;

    private LegScenarios() {}

    static Scenario of(Campaign campaign, Way way, List<Encounter> encounters, CampaignContent content) {
        Scenario empty = Carryover.emptyLeg(campaign, way.lane());
        if (campaign.sector().kind() == SectorKind.APPROACH) {
            Scenario finale = encounters.get(0).scenario();
            return finale.withSystems(empty.systems())
                    .withScript(finale.script()
                            .withStart(empty.script().start())
                            .withLeg(empty.script().leg()));
        }
        Scenario leg = framed(empty, campaign, way, content);
        for (int index = 0; index < encounters.size(); index++) {
            leg = adding(leg, encounters.get(index), startOf(index, encounters.size()));
        }
        for (int attack = 0; attack < Math.min(MOST_ATTACKS, -campaign.leadAfter(way)); attack++) {
            leg = attacked(leg, attack, content);
        }
        return leg;
    }

    /** Returns the milliseconds into a leg at which one of its encounters begins. */
    static long startOf(int index, int encounters) {
        return ShipTime.millis(STARTS.get(encounters).get(index));
    }

    private static Scenario framed(Scenario empty, Campaign campaign, Way way, CampaignContent content) {
        Message to = campaign.sector().stop(way.to()).name();
        LegSchedule schedule = LegSchedule.of(way);
        Objective onTime = new Objective(
                LegSchedule.OBJECTIVE_ID,
                content.say("leg.objective", schedule.onTime(), schedule.early()),
                List.of(new Condition.OfShip(Gauge.DISTANCE, schedule.onTime(), Condition.NO_LIMIT)),
                Objective.Judged.ONCE,
                true,
                false);
        return empty.withName(content.say("leg.name", to))
                .withDescription(
                        content.say("leg.description", campaign.stop().name(), to, Message.name("lane", way.lane())))
                .withDuration(way.seconds())
                .withEvents(wear(campaign, way, content))
                .withScript(empty.script()
                        .withDirector(SectorDangers.directorOf(campaign.sector().kind(), way.lane()))
                        .withObjectives(List.of(onTime))
                        .withEpilogue(
                                new Script.Epilogue(content.say("leg.arrived", to), content.say("leg.lost", to))));
    }

    private static List<Scenario.Event> wear(Campaign campaign, Way way, CampaignContent content) {
        List<Effect> share = LaneWear.of(campaign, way).stream()
                .<Effect>map(loss -> new Effect.AdjustValue(loss.system(), (double) -loss.points() / LaneWear.PULSES))
                .toList();
        return IntStream.rangeClosed(1, LaneWear.PULSES)
                .mapToObj(pulse -> new Scenario.Event(
                        "~wear." + pulse,
                        ShipTime.millis(way.seconds()) * pulse / (LaneWear.PULSES + 1),
                        null,
                        share,
                        content.say("leg.wear." + Keys.of(way.lane()))))
                .toList();
    }

    /** Adds an encounter, whose times then count from the offset. Its objectives appear then, and none can lose the leg. */
    private static Scenario adding(Scenario leg, Encounter encounter, long offset) {
        Scenario part = encounter.scenario();
        Script own = part.script();
        Script script = leg.script();
        List<Effect> reveals = own.objectives().stream()
                .filter(objective -> !objective.hidden())
                .<Effect>map(objective -> new Effect.RevealObjective(objective.id()))
                .toList();
        DirectorPlan usual = requireNonNull(script.director());
        DirectorPlan quiet = new DirectorPlan(0, 0, usual.difficulty(), usual.incidents(), usual.contacts());
        Stream<Scenario.Event> frame = Stream.of(
                new Scenario.Event("~begins", 0, null, Lists.plus(reveals, new Effect.SetDirector(quiet)), null),
                new Scenario.Event(
                        "~settles",
                        ShipTime.millis(QUIET_SECONDS),
                        null,
                        List.of(new Effect.SetDirector(usual)),
                        null));
        return leg.withIncidents(both(leg.incidents(), part.incidents().stream()))
                .withTasks(both(leg.tasks(), part.tasks().stream()))
                .withEvents(both(
                        leg.events(),
                        Stream.concat(frame, part.events().stream()).map(event -> moved(event, encounter, offset))))
                .withScript(ScriptBuilder.builder(script)
                        .objectives(both(
                                script.objectives(),
                                own.objectives().stream()
                                        .map(objective -> new Objective(
                                                objective.id(),
                                                objective.title(),
                                                objective.conditions(),
                                                objective.judged(),
                                                true,
                                                true))))
                        .triggers(both(
                                script.triggers(),
                                own.triggers().stream()
                                        .map(trigger -> new Script.Trigger(
                                                trigger.when(),
                                                trigger.delayMillis(),
                                                moved(trigger.event(), encounter, offset)))))
                        .standbyEvents(both(
                                script.standbyEvents(),
                                own.standbyEvents().stream().map(event -> moved(event, encounter, 0))))
                        .contacts(both(script.contacts(), own.contacts().stream()))
                        .decisions(both(script.decisions(), own.decisions().stream()))
                        .speakers(both(script.speakers(), own.speakers().stream()))
                        .flags(both(script.flags(), own.flags().stream()))
                        .media(both(script.media(), own.media().stream()))
                        .build());
    }

    private static <T> List<T> both(List<T> first, Stream<T> second) {
        return Stream.concat(first.stream(), second).distinct().toList();
    }

    /** An event that only raises a part keeps the id of that part. The others get the encounter's, as most have none of their own. */
    private static Scenario.Event moved(Scenario.Event event, Encounter encounter, long offset) {
        boolean raisesAPart = event.outcomes().stream()
                .flatMap(effect -> StoryPart.madeBy(effect).stream())
                .anyMatch(event.id()::equals);
        return new Scenario.Event(
                raisesAPart ? event.id() : encounter.id() + "." + event.id(),
                event.atMillis() + offset,
                event.posture(),
                event.outcomes(),
                requireNonNullElse(event.cause(), encounter.scenario().name()));
    }

    /** Adds one attack by the pursuer. Its boats and its guns take turns, so that paying off a boat does not end the hunt. */
    private static Scenario attacked(Scenario leg, int number, CampaignContent content) {
        List<IncidentPlan> incidents = new ArrayList<>(leg.incidents());
        List<Scenario.Event> events = new ArrayList<>(leg.events());
        long at = ShipTime.millis(FIRST_ATTACK_SECONDS + number * SECONDS_BETWEEN_ATTACKS);
        events.add(new Scenario.Event(
                PURSUER + "hail." + number,
                at,
                null,
                List.of(new Effect.Say(Keys.of(Portrait.LINDQVIST), content.say("pursuer.sighted." + number), null)),
                null));
        for (Incident.Type type : List.of(Incident.Type.BREACH, Incident.Type.RAIDER)) {
            IncidentPlan plan = IncidentPlan.of(type, Incident.Severity.MAJOR)
                    .withId(PURSUER + Keys.of(type) + "." + number)
                    .withName(Message.literal(content.say("pursuer." + Keys.of(type))))
                    .withCause(Message.of("pursuer.cause"));
            incidents.add(plan);
            events.add(Scenario.Event.raising(new Effect.SpawnIncident(plan.id()), at));
            at += ShipTime.millis(SECONDS_BETWEEN_ATTACKS) / 2;
        }
        return leg.withIncidents(incidents).withEvents(events);
    }
}
