package dogwatch.stations;

import dogwatch.stations.words.Words;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Puts the ship's events into words. It needs no window, so the terminal uses it too. */
public final class Narrator {
    /** Whether an event is good or bad news. */
    public enum Mood {
        GOOD,
        BAD,
        CALL,
        PLAIN
    }

    /** One event in words. */
    public record Line(String words, Mood mood) {}

    private static final int MOST_STAKES = 3;

    private final Texts texts;

    public Narrator(Texts shared) {
        texts = Words.over(shared).withBundleOf(Narrator.class);
    }

    public Line tell(ShipEvent event) {
        if (event instanceof ShipEvent.TaskRaised raised) {
            return line(Mood.CALL, "event.raised", texts.name("station", raised.station()), raised.title());
        } else if (event instanceof ShipEvent.TaskHandedOut handed) {
            return line(Mood.PLAIN, "event.handed_out", handed.crewMember(), handed.title());
        } else if (event instanceof ShipEvent.CrewCalledBack back) {
            return line(Mood.PLAIN, "event.called_back", back.crewMember(), back.title());
        } else if (event instanceof ShipEvent.TaskEnded ended) {
            return line(
                    goodIf(ended.status() == Task.Status.SUCCEEDED),
                    "event.ended." + Keys.of(ended.status()),
                    ended.title());
        } else if (event instanceof ShipEvent.MinigameCompleted game) {
            return line(Mood.PLAIN, "event.completed", texts.name("outcome", game.outcome()), game.score());
        } else if (event instanceof ShipEvent.HealthChanged health) {
            return line(
                    goodIf(health.to() > health.from()),
                    "event.health",
                    texts.name("system", health.system()),
                    Math.round(health.from()),
                    Math.round(health.to()));
        } else if (event instanceof ShipEvent.OnlineChanged change) {
            return line(
                    goodIf(change.online()),
                    change.online() ? "event.online" : "event.offline",
                    texts.name("system", change.system()));
        } else if (event instanceof ShipEvent.GlitchChanged glitch) {
            return line(
                    goodIf(glitch.to() < glitch.from()),
                    "event.glitch",
                    Texts.percent(glitch.from()),
                    Texts.percent(glitch.to()));
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            return tellOf(changed.incident());
        } else if (event instanceof ShipEvent.PostureChanged changed) {
            return new Line(texts.name("posture", changed.posture()), goodIf(changed.posture() == Posture.GREEN));
        } else if (event instanceof ShipEvent.WatchEnded ended) {
            return new Line(
                    texts.name("event.watch", ended.standing()), goodIf(ended.standing() != ShipState.Standing.LOST));
        }
        return new Line(event instanceof ShipEvent.Announced said ? said.text() : event.toString(), Mood.PLAIN);
    }

    /** Whether the event alters the ship, rather than being a note about a task or a line of the story. */
    public static boolean changesShip(ShipEvent event) {
        return !(event instanceof ShipEvent.TaskEnded
                || event instanceof ShipEvent.MinigameCompleted
                || event instanceof ShipEvent.Announced);
    }

    /** Stakes in full, a change to a line: "Power grid 42 → 72". */
    public String inFull(List<ShipEvent> events) {
        return join(events, event -> tell(event).words(), "\n");
    }

    /** Stakes as they fit on a card: "Power grid +30, Breach cleared". */
    public String inBrief(List<ShipEvent> events) {
        return join(events, this::brief, ", ");
    }

    private String join(List<ShipEvent> events, Function<ShipEvent, String> wording, String separator) {
        List<String> all = events.stream()
                .filter(Narrator::changesShip)
                .map(wording)
                .distinct()
                .toList();
        if (all.size() <= MOST_STAKES) {
            return all.isEmpty() ? texts.get("task.nothing") : String.join(separator, all);
        }
        int shown = MOST_STAKES - 1;
        return String.join(separator, all.subList(0, shown)) + separator + texts.get("task.more", all.size() - shown);
    }

    private String brief(ShipEvent event) {
        if (event instanceof ShipEvent.HealthChanged health) {
            String delta = String.format(Locale.ROOT, "%+d", Math.round(health.to()) - Math.round(health.from()));
            return texts.get("brief.health", texts.name("system", health.system()), delta);
        }
        return event instanceof ShipEvent.TaskRaised
                ? texts.get("brief.raised")
                : tell(event).words();
    }

    private Line tellOf(Incident incident) {
        Mood mood = switch (incident.status()) {
            case ACTIVE, FAILED -> Mood.BAD;
            case CONTAINED -> Mood.CALL;
            case RESOLVED -> Mood.GOOD;
        };
        return line(mood, "event.incident." + Keys.of(incident.status()), incident.name());
    }

    private Line line(Mood mood, String key, Object... args) {
        return new Line(texts.get(key, args), mood);
    }

    private static Mood goodIf(boolean good) {
        return good ? Mood.GOOD : Mood.BAD;
    }
}
