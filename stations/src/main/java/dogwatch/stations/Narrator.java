package dogwatch.stations;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.threats.Impacts;
import dogwatch.stations.words.Words;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts the ship's events into words. It needs no window, so the terminal uses it too. */
public final class Narrator {
    /** One event in words. */
    public record Line(String words, NoteKind news) {}

    private static final int MOST_STAKES = 3;

    private final Texts texts;

    public Narrator(Texts shared) {
        texts = Words.over(shared).withBundleOf(Narrator.class);
    }

    /** For the log, where damage comes with its cause. */
    public Line tell(ShipEvent event) {
        Line line = tellBare(event);
        String cause = null;
        if (event instanceof ShipEvent.HealthChanged health && health.to() < health.from()) {
            cause = health.cause();
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            cause = changed.cause();
        }
        return cause == null ? line : line(line.news(), "event.because", line.words(), cause);
    }

    /** For where the cause is plain, as on a result card. */
    public Line tellBare(ShipEvent event) {
        return ofTask(event).or(() -> ofShip(event)).or(() -> ofScope(event)).orElseGet(() -> ofStory(event));
    }

    private Optional<Line> ofTask(ShipEvent event) {
        if (event instanceof ShipEvent.TaskRaised raised) {
            return some(NoteKind.CALL, "event.raised", texts.name("station", raised.station()), raised.title());
        } else if (event instanceof ShipEvent.TaskHandedOut handed) {
            return some(NoteKind.PLAIN, "event.handed_out", handed.crewMember(), handed.title());
        } else if (event instanceof ShipEvent.CrewCalledBack back) {
            return some(NoteKind.PLAIN, "event.called_back", back.crewMember(), back.title());
        } else if (event instanceof ShipEvent.TaskEnded ended) {
            return some(
                    goodIf(ended.status() == TaskStatus.SUCCEEDED),
                    "event.ended." + Keys.of(ended.status()),
                    ended.title());
        } else if (event instanceof ShipEvent.TaskWithdrawn withdrawn) {
            return some(NoteKind.PLAIN, "event.withdrawn", withdrawn.title());
        } else if (event instanceof ShipEvent.MinigameCompleted game) {
            return some(NoteKind.PLAIN, "event.completed", texts.name("outcome", game.outcome()), game.score());
        }
        return Optional.empty();
    }

    private Optional<Line> ofShip(ShipEvent event) {
        if (event instanceof ShipEvent.HealthChanged health) {
            return some(
                    goodIf(health.to() > health.from()),
                    "event.health",
                    texts.name("system", health.system()),
                    figure(health.from(), health),
                    figure(health.to(), health));
        } else if (event instanceof ShipEvent.GaugeChanged gauge) {
            boolean better = (gauge.to() > gauge.from()) == (gauge.gauge() != Gauge.ATTENTION);
            return some(
                    goodIf(better),
                    "event.health",
                    texts.name("gauge", gauge.gauge()),
                    Math.round(gauge.from()),
                    Math.round(gauge.to()));
        } else if (event instanceof ShipEvent.OnlineChanged change) {
            return some(
                    goodIf(change.online()),
                    change.online() ? "event.online" : "event.offline",
                    texts.name("system", change.system()));
        } else if (event instanceof ShipEvent.GlitchChanged glitch) {
            return some(
                    goodIf(glitch.to() < glitch.from()),
                    "event.glitch",
                    Texts.percent(glitch.from()),
                    Texts.percent(glitch.to()));
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            return Optional.of(tellOf(changed.incident()));
        } else if (event instanceof ShipEvent.IncidentWorsened worse) {
            return some(
                    NoteKind.BAD,
                    "event.worsened",
                    worse.incident().name(),
                    texts.name("severity", worse.incident().severity()));
        } else if (event instanceof ShipEvent.CrewHurt hurt) {
            return some(
                    NoteKind.BAD,
                    "event.hurt",
                    hurt.name(),
                    texts.name("harm", hurt.harm()),
                    texts.name("room", hurt.room()));
        } else if (event instanceof ShipEvent.PostureChanged changed) {
            return some(goodIf(changed.posture() == Posture.GREEN), "posture." + Keys.of(changed.posture()));
        }
        return Optional.empty();
    }

    private Optional<Line> ofScope(ShipEvent event) {
        if (event instanceof ShipEvent.ContactFound found) {
            return some(
                    found.inbound() ? NoteKind.CALL : NoteKind.PLAIN,
                    found.inbound() ? "event.inbound" : "event.found",
                    found.label());
        } else if (event instanceof ShipEvent.ContactMistaken mistaken) {
            return some(NoteKind.BAD, "event.mistaken", mistaken.label(), texts.name("contact", mistaken.guess()));
        } else if (event instanceof ShipEvent.ContactIdentified named) {
            return some(
                    NoteKind.PLAIN,
                    named.name() == null ? "event.identified" : "event.named",
                    named.label(),
                    texts.name("contact", named.contact()),
                    String.valueOf(named.name()));
        } else if (event instanceof ShipEvent.Warned warned) {
            Strike strike = warned.strike();
            String threat = texts.name("contact", warned.threat());
            return strike == null
                    ? some(NoteKind.CALL, "event.warned", threat)
                    : some(
                            NoteKind.CALL,
                            "event.warned_of",
                            threat,
                            target(warned.threat(), strike),
                            Texts.clock(ShipTime.seconds(strike.at())));
        } else if (event instanceof ShipEvent.Struck struck) {
            return some(
                    goodIf(struck.blunted() >= 1),
                    "event.struck",
                    texts.name("contact", struck.threat()),
                    texts.name("room", struck.room()),
                    Texts.percent(struck.blunted()));
        }
        return Optional.empty();
    }

    private Line ofStory(ShipEvent event) {
        if (event instanceof ShipEvent.CrewSaid said) {
            return line(
                    NoteKind.PLAIN, "event.said", CrewMember.of(said.station()).name(), said.text());
        } else if (event instanceof ShipEvent.StationOpened opened) {
            return line(NoteKind.CALL, "event.opened", texts.name("station", opened.station()));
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
        }
        return new Line(((ShipEvent.Announced) event).text(), NoteKind.PLAIN);
    }

    /** What a threat will hit: a flare a circuit, and anything else a compartment. */
    public String target(@Nullable ContactKind threat, Strike strike) {
        return Impacts.circuitHit(strike)
                .filter(system -> threat == ContactKind.FLARE)
                .map(system -> texts.name("system", system))
                .orElseGet(() -> texts.name("room", strike.room()));
    }

    /** A change too small to show in whole numbers gets a decimal. */
    private static String figure(double value, ShipEvent.HealthChanged change) {
        return Math.round(change.from()) == Math.round(change.to())
                ? Texts.decimal(value)
                : Long.toString(Math.round(value));
    }

    /** Whether the event alters the ship, rather than being a note about a task or a line of the story. */
    public static boolean changesShip(ShipEvent event) {
        return !(event instanceof ShipEvent.TaskEnded
                || event instanceof ShipEvent.TaskWithdrawn
                || event instanceof ShipEvent.MinigameCompleted
                || event instanceof ShipEvent.Announced);
    }

    /** Stakes in full, a change to a line: "Power grid 42 → 72". */
    public String inFull(List<ShipEvent> events) {
        return join(events, event -> tellBare(event).words(), "\n");
    }

    /** Stakes as they fit on a card: "Power grid +30, Breach cleared". */
    public String inBrief(List<ShipEvent> events) {
        return join(events, this::brief, ", ");
    }

    private String join(List<ShipEvent> events, Function<ShipEvent, String> wording, String separator) {
        List<String> secrets = events.stream()
                .flatMap(event -> startedBy(event).stream())
                .map(Incident::name)
                .toList();
        List<String> all = events.stream()
                .filter(Narrator::changesShip)
                .filter(event -> !(event instanceof ShipEvent.Noted note
                        && secrets.stream().anyMatch(note.text()::contains)))
                .map(event -> unnamed(event).orElseGet(() -> wording.apply(event)))
                .distinct()
                .toList();
        if (all.size() <= MOST_STAKES) {
            return all.isEmpty() ? texts.get("task.nothing") : String.join(separator, all);
        }
        int shown = MOST_STAKES - 1;
        return String.join(separator, all.subList(0, shown)) + separator + texts.get("task.more", all.size() - shown);
    }

    /** Stakes say that a task or an incident would follow, but not which, because that would give the story away. */
    private Optional<String> unnamed(ShipEvent event) {
        return event instanceof ShipEvent.TaskRaised
                ? Optional.of(texts.get("brief.raised"))
                : startedBy(event).map(incident -> texts.get("brief.started"));
    }

    private static Optional<Incident> startedBy(ShipEvent event) {
        return event instanceof ShipEvent.IncidentChanged changed
                        && changed.incident().status() == Incident.Status.ACTIVE
                ? Optional.of(changed.incident())
                : Optional.empty();
    }

    private String brief(ShipEvent event) {
        if (event instanceof ShipEvent.HealthChanged health) {
            return delta(texts.name("system", health.system()), health.from(), health.to());
        } else if (event instanceof ShipEvent.GaugeChanged gauge) {
            return delta(texts.name("gauge", gauge.gauge()), gauge.from(), gauge.to());
        } else if (event instanceof ShipEvent.IncidentChanged changed
                && changed.incident().status() == Incident.Status.RESOLVED) {
            return texts.get("brief.resolved");
        }
        return tellBare(event).words();
    }

    private String delta(String name, double from, double to) {
        return texts.get("brief.health", name, String.format(Locale.ROOT, "%+d", Math.round(to) - Math.round(from)));
    }

    private Line tellOf(Incident incident) {
        NoteKind news = switch (incident.status()) {
            case ACTIVE, FAILED -> NoteKind.BAD;
            case CONTAINED -> NoteKind.CALL;
            case RESOLVED -> NoteKind.GOOD;
        };
        return line(news, "event.incident." + Keys.of(incident.status()), incident.name());
    }

    private Optional<Line> some(NoteKind news, String key, Object... args) {
        return Optional.of(line(news, key, args));
    }

    private Line line(NoteKind news, String key, Object... args) {
        return new Line(texts.get(key, args), news);
    }

    private static NoteKind goodIf(boolean good) {
        return good ? NoteKind.GOOD : NoteKind.BAD;
    }
}
