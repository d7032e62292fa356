package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario's events, and the times at which its other parts are raised. */
final class EventReader {
    static final String[] KEYS = {
        "id", "at", "every", "until", "when", "delay", "standby", "posture", "cause", "outcomes"
    };

    /** Stands between the id of a repeated event and the number of the repeat. */
    static final String REPEAT = "#";

    /** The most events in a scenario, counting every repeat. */
    private static final int MOST_EVENTS = 5000;

    /** The most outcomes in all the repeats together. A saved watch holds a copy of them for each repeat. */
    private static final int MOST_REPEATED_OUTCOMES = 100_000;

    private final ScenarioIds ids;
    private final int duration;
    private final List<Scenario.Event> timed = new ArrayList<>();
    private final List<Script.Trigger> triggers = new ArrayList<>();
    private final List<Scenario.Event> standby = new ArrayList<>();

    private int repeatedOutcomes;

    EventReader(ScenarioIds ids, int duration) {
        this.ids = ids;
        this.duration = duration;
    }

    List<Scenario.Event> timed() {
        return timed;
    }

    List<Script.Trigger> triggers() {
        return triggers;
    }

    List<Scenario.Event> standby() {
        return standby;
    }

    void read(String id, LenientJsonNode entry) {
        Scenario.Event first = new Scenario.Event(
                id,
                millis(entry, "at"),
                entry.keyword("posture", "posture", Posture.class).orElse(null),
                new EffectReader(ids).read(entry, "outcomes"),
                entry.words("cause", ScenarioIds.LONGEST_NAME).orElse(null));
        List<Condition> when = new ConditionReader(ids).read(entry, "when");
        Optional<LenientJsonNode> every = entry.optional("every");
        if (entry.flag("standby", false)) {
            Stream.of("at", "every", "when", "delay")
                    .forEach(key -> entry.optional(key)
                            .ifPresent(given -> given.reportError(ErrorText.say("scenario.standby_event", key))));
            standby.add(first);
        } else if (entry.list("when").isEmpty()) {
            entry.optional("delay").ifPresent(delay -> delay.reportError(ErrorText.say("scenario.delay_needs_when")));
            timed.add(first);
            every.ifPresent(seconds -> repeat(first, seconds, entry));
        } else {
            every.ifPresent(seconds -> seconds.reportError(ErrorText.say("scenario.event_with_when")));
            triggers.add(new Script.Trigger(when, millis(entry, "delay"), first));
        }
    }

    /** Adds the repeats of an event. The second of {@code alarm} has the id {@code alarm#2}. */
    private void repeat(Scenario.Event first, LenientJsonNode every, LenientJsonNode entry) {
        long step = ShipTime.millis(every.seconds(1, ScenarioIds.LONGEST_DURATION));
        long last = ShipTime.millis(entry.seconds("until", 0, ScenarioIds.LONGEST_DURATION, duration));
        int number = 1;
        for (long at = first.atMillis() + step; at <= last && every.isValid(); at += step) {
            if (timed.size() >= MOST_EVENTS) {
                every.reportError(ErrorText.say("scenario.repeats_make_more", MOST_EVENTS));
            }
            repeatedOutcomes += first.outcomes().size();
            if (repeatedOutcomes > MOST_REPEATED_OUTCOMES) {
                every.reportError(ErrorText.say("scenario.repeats_make_more_outcomes", MOST_REPEATED_OUTCOMES));
            }
            number++;
            timed.add(new Scenario.Event(
                    first.id() + REPEAT + number, at, first.posture(), first.outcomes(), first.cause()));
        }
    }

    /** Adds the event that raises a task, an incident, a contact or a decision, unless that is on standby. */
    void schedule(LenientJsonNode entry, Effect raise) {
        if (!entry.flag("standby", false)) {
            timed.add(Scenario.Event.raising(raise, millis(entry, "at")));
        } else {
            entry.optional("at").ifPresent(at -> at.reportError(ErrorText.say("scenario.what_on_standby")));
        }
    }

    private static long millis(LenientJsonNode entry, String key) {
        return ShipTime.millis(entry.seconds(key, 0, ScenarioIds.LONGEST_DURATION, 0));
    }
}
