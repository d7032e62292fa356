package dogwatch.sim.ship.log;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.threats.Impacts;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the ship's log says about each event. */
public final class LogLines {
    /** One event in words, and whether it is good or bad news. */
    public record Line(Message words, NoteKind news) {}

    private LogLines() {}

    /** Returns an event's line for the log, including the cause of any damage or incident. */
    public static Line of(ShipEvent event) {
        Line line = withoutCause(event);
        Message cause = null;
        if (event instanceof ShipEvent.HealthChanged health && health.to() < health.from()) {
            cause = health.cause();
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            cause = changed.cause();
        }
        return cause == null ? line : line(line.news(), "event.because", line.words(), cause);
    }

    /** Returns an event's line without its cause, for places where that is obvious, such as a result card. */
    @Exhaustive(ShipEvent.class)
    public static Line withoutCause(ShipEvent event) {
        if (event instanceof ShipEvent.TaskRaised raised) {
            return line(NoteKind.CALL, "event.raised", Message.name("station", raised.station()), raised.title());
        } else if (event instanceof ShipEvent.TaskHandedOut handed) {
            return line(NoteKind.PLAIN, "event.handed_out", handed.crewMember(), handed.title());
        } else if (event instanceof ShipEvent.CrewCalledBack back) {
            return line(NoteKind.PLAIN, "event.called_back", back.crewMember(), back.title());
        } else if (event instanceof ShipEvent.TaskEnded ended) {
            return line(
                    goodIf(ended.status() == TaskStatus.SUCCEEDED),
                    "event.ended." + Keys.of(ended.status()),
                    ended.title());
        } else if (event instanceof ShipEvent.TaskWithdrawn withdrawn) {
            return line(NoteKind.PLAIN, "event.withdrawn", withdrawn.title());
        } else if (event instanceof ShipEvent.MinigameCompleted game) {
            return line(NoteKind.PLAIN, "event.completed", Message.name("outcome", game.outcome()), game.score());
        } else if (event instanceof ShipEvent.HealthChanged health) {
            return line(
                    goodIf(health.to() > health.from()),
                    "event.health",
                    Message.name("system", health.system()),
                    figure(health.from(), health),
                    figure(health.to(), health));
        } else if (event instanceof ShipEvent.GaugeChanged gauge) {
            boolean better = (gauge.to() > gauge.from()) == (gauge.gauge() != Gauge.ATTENTION);
            return line(
                    goodIf(better),
                    "event.health",
                    Message.name("gauge", gauge.gauge()),
                    Math.round(gauge.from()),
                    Math.round(gauge.to()));
        } else if (event instanceof ShipEvent.OnlineChanged change) {
            return line(
                    goodIf(change.online()),
                    change.online() ? "event.online" : "event.offline",
                    Message.name("system", change.system()));
        } else if (event instanceof ShipEvent.GlitchChanged glitch) {
            return line(
                    goodIf(glitch.to() < glitch.from()), "event.glitch", percent(glitch.from()), percent(glitch.to()));
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            return ofIncident(changed.incident());
        } else if (event instanceof ShipEvent.IncidentWorsened worse) {
            return line(
                    NoteKind.BAD,
                    "event.worsened",
                    worse.incident().name(),
                    Message.name("severity", worse.incident().severity()));
        } else if (event instanceof ShipEvent.CrewHurt hurt) {
            return line(
                    NoteKind.BAD,
                    "event.hurt",
                    hurt.name(),
                    Message.name("harm", hurt.harm()),
                    Message.name("room", hurt.room()));
        } else if (event instanceof ShipEvent.PostureChanged changed) {
            return line(goodIf(changed.posture() == Posture.GREEN), "posture." + Keys.of(changed.posture()));
        } else if (event instanceof ShipEvent.ContactFound found) {
            return line(
                    found.inbound() ? NoteKind.CALL : NoteKind.PLAIN,
                    found.inbound() ? "event.inbound" : "event.found",
                    found.label());
        } else if (event instanceof ShipEvent.ContactMistaken mistaken) {
            return line(NoteKind.BAD, "event.mistaken", mistaken.label(), Message.name("contact", mistaken.guess()));
        } else if (event instanceof ShipEvent.ContactIdentified named) {
            return line(
                    NoteKind.PLAIN,
                    named.name() == null ? "event.identified" : "event.named",
                    named.label(),
                    Message.name("contact", named.contact()),
                    String.valueOf(named.name()));
        } else if (event instanceof ShipEvent.Warned warned) {
            Strike strike = warned.strike();
            Message threat = Message.name("contact", warned.threat());
            return strike == null
                    ? line(NoteKind.CALL, "event.warned", threat)
                    : line(
                            NoteKind.CALL,
                            "event.warned_of",
                            threat,
                            target(warned.threat(), strike),
                            ShipTime.clock(ShipTime.seconds(strike.at())));
        } else if (event instanceof ShipEvent.Struck struck) {
            return line(
                    goodIf(struck.blunted() >= 1),
                    "event.struck",
                    Message.name("contact", struck.threat()),
                    Message.name("room", struck.room()),
                    percent(struck.blunted()));
        } else if (event instanceof ShipEvent.CrewSaid said) {
            return line(NoteKind.PLAIN, "event.said", said.station().crewName(), said.text());
        } else if (event instanceof ShipEvent.Remarked remark) {
            return line(NoteKind.PLAIN, "event.said", remark.station().crewName(), remark.text());
        } else if (event instanceof ShipEvent.DecisionOpened opened) {
            return line(NoteKind.CALL, "event.said", opened.speaker(), opened.text());
        } else if (event instanceof ShipEvent.DecisionMade made) {
            String by = made.by();
            return by == null
                    ? line(NoteKind.PLAIN, "event.decided", made.text())
                    : line(NoteKind.PLAIN, "event.decided_by", by, made.text());
        } else if (event instanceof ShipEvent.LaneEntered entered) {
            return line(NoteKind.PLAIN, "event.lane", Message.name("lane", entered.lane()));
        } else if (event instanceof ShipEvent.StationOpened opened) {
            return line(NoteKind.CALL, "event.opened", Message.name("station", opened.station()));
        } else if (event instanceof ShipEvent.ObjectiveSettled objective) {
            return line(
                    goodIf(objective.met()),
                    objective.met() ? "event.objective_met" : "event.objective_missed",
                    objective.title());
        } else if (event instanceof ShipEvent.Noted noted) {
            return new Line(noted.text(), noted.news());
        } else if (event instanceof ShipEvent.WatchEnded ended) {
            return line(
                    goodIf(ended.standing() == ShipState.Standing.COMPLETED),
                    "event.watch." + Keys.of(ended.standing()));
        } else if (event instanceof ShipEvent.Announced announced) {
            return new Line(Message.literal(announced.text()), NoteKind.PLAIN);
        } else if (event instanceof ShipEvent.Said said) {
            Station to = said.to();
            return to == null
                    ? line(NoteKind.PLAIN, "event.said", said.speaker(), said.text())
                    : line(NoteKind.PLAIN, "event.said_to", said.speaker(), Message.name("station", to), said.text());
        } else if (event instanceof ShipEvent.PictureShown shown) {
            return line(
                    NoteKind.PLAIN, shown.caption().isEmpty() ? "event.picture" : "event.captioned", shown.caption());
        } else if (event instanceof ShipEvent.SoundPlayed played) {
            return line(NoteKind.PLAIN, "event.sound", played.name());
        } else if (event instanceof ShipEvent.Cue cue) {
            return line(NoteKind.PLAIN, "event.cue", cue.name());
        }
        throw new AssertionError(event);
    }

    /** What a threat will hit: a flare a circuit, and anything else a compartment. */
    public static Message target(@Nullable ContactKind threat, Strike strike) {
        return Impacts.circuitHit(strike)
                .filter(system -> threat == ContactKind.FLARE)
                .map(system -> Message.name("system", system))
                .orElseGet(() -> Message.name("room", strike.room()));
    }

    /** Formats a health value, with one decimal place if the change is too small to show in whole numbers. */
    private static String figure(double value, ShipEvent.HealthChanged change) {
        return Math.round(change.from()) == Math.round(change.to())
                ? String.format(Locale.ROOT, "%.1f", value).replace(".0", "")
                : Long.toString(Math.round(value));
    }

    private static Line ofIncident(Incident incident) {
        NoteKind news = switch (incident.status()) {
            case ACTIVE, FAILED -> NoteKind.BAD;
            case CONTAINED -> NoteKind.CALL;
            case RESOLVED -> NoteKind.GOOD;
        };
        return line(news, "event.incident." + Keys.of(incident.status()), incident.name());
    }

    private static Line line(NoteKind news, String key, Object... args) {
        return new Line(Message.of(key, args), news);
    }

    private static NoteKind goodIf(boolean good) {
        return good ? NoteKind.GOOD : NoteKind.BAD;
    }

    private static long percent(double share) {
        return Math.round(share * Gauge.FULL);
    }
}
