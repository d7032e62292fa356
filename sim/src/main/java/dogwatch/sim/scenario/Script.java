package dogwatch.sim.scenario;

import dogwatch.sim.contract.Station;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a scenario that give it a shape and a story.
 *
 * @param triggers events that wait for conditions, and happen once
 * @param director absent when nothing happens but what the scenario says
 * @param openings the stations that are closed at the start
 * @param endless whether the watch is meant to end with the ship, and is won by its objectives alone
 * @param teaches whether any of the scenario's tasks is a lesson
 * @param briefing what the crew are told before they start; it may be empty
 * @param flags the names of the flags that the scenario sets or reads
 * @param standbyEvents the events that only the game master fires
 * @param encounter where the scenario may appear in a campaign, if it is written for one
 * @param leg what the ship brings with it, if the watch is a leg of a campaign
 */
@RecordBuilder
public record Script(
        List<Objective> objectives,
        List<Trigger> triggers,
        List<ContactPlan> contacts,
        @Nullable DirectorPlan director,
        List<Opening> openings,
        Start start,
        Epilogue epilogue,
        boolean endless,
        List<DecisionPlan> decisions,
        CoursePlan course,
        boolean teaches,
        String briefing,
        List<Speaker> speakers,
        List<StoryEnding> endings,
        List<String> flags,
        List<Scenario.Event> standbyEvents,
        List<MediaFile> media,
        @Nullable EncounterPlan encounter,
        @Nullable LegPlan leg)
        implements ScriptBuilder.With {

    public static final double USUAL_MORALE = 50;
    public static final double USUAL_PAY = 1000;

    /** An event that happens once, so long after its conditions first hold. They are not tested before its own time. */
    public record Trigger(List<Condition> when, long delayMillis, Scenario.Event event) {
        public Trigger {
            when = List.copyOf(when);
        }
    }

    /** The number of seconds into the watch at which a station opens. */
    public record Opening(Station station, int seconds) {}

    /** The starting levels of the battery and the air reserve, in percent, and the repair parts aboard. */
    public record Start(double battery, double reserve, int parts) {
        public static final Start FULL = new Start(Gauge.FULL, Gauge.FULL, 4);
    }

    /** The closing text for a watch that is won, and for one that is lost. Either may be empty. */
    public record Epilogue(String won, String lost) {}

    public Script {
        objectives = List.copyOf(objectives);
        triggers = List.copyOf(triggers);
        contacts = List.copyOf(contacts);
        openings = List.copyOf(openings);
        decisions = List.copyOf(decisions);
        speakers = List.copyOf(speakers);
        endings = List.copyOf(endings);
        flags = List.copyOf(flags);
        standbyEvents = List.copyOf(standbyEvents);
        media = List.copyOf(media);
    }

    public static Script blank() {
        return new Script(
                List.of(),
                List.of(),
                List.of(),
                null,
                List.of(),
                Start.FULL,
                new Epilogue("", ""),
                false,
                List.of(),
                CoursePlan.FIXED,
                false,
                "",
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                null);
    }

    /** Returns how many seconds into the watch the station opens. */
    public int opensAt(Station station) {
        return openings.stream()
                .filter(opening -> opening.station() == station)
                .mapToInt(Opening::seconds)
                .sum();
    }

    public double startingPay() {
        return leg == null ? USUAL_PAY : leg.pay();
    }

    public double startingMorale() {
        return leg == null ? USUAL_MORALE : leg.morale();
    }

    public List<Refit> refits() {
        return leg == null ? List.of() : leg.refits();
    }

    /** Whether the ship goes on to another watch in the state in which it ends this one. */
    public boolean carriesOn() {
        return leg != null && !leg.last();
    }
}
