package dogwatch.viewmodels.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.threats.Impacts;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.UnansweredCards;
import dogwatch.viewmodels.story.StoryLine;
import dogwatch.viewmodels.story.StoryLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the text for the banner and the status strip. */
public final class BannerText {
    /** How long a line stays after its turn, if nothing else wants the banner. */
    private static final long LINE_LINGERS_MILLIS = 20_000;

    private static final long FORK_NOTICE_MILLIS = 30_000;
    private static final double MOMENT_NOTICE_SECONDS = 60;

    /** The kind of message that the banner shows. */
    public enum Kind {
        WARNING,
        STORY,
        GOAL
    }

    /** One message for the banner. It has a line if it is one of the story's. */
    public record Item(Kind kind, String words, @Nullable StoryLine line) {
        public Item(Kind kind, String words) {
            this(kind, words, null);
        }
    }

    private final Texts texts;

    public BannerText(Texts shared) {
        texts = shared.withBundleOf(BannerText.class);
    }

    /**
     * Returns the first that applies of: a pause, the nearest threat, crew in danger, a recent story line, a red alert
     * that Command could end, and the next objective.
     */
    public Item headline(ShipState seen, @Nullable Station station, StoryLines lines) {
        if (seen.moderation().paused()) {
            return seen.now() == 0
                    ? new Item(Kind.GOAL, texts.get("bulletin.not_started"))
                    : new Item(Kind.WARNING, texts.get("bulletin.paused"));
        }
        return seen.sensors().warnings().stream()
                .findFirst()
                .map(threat -> new Item(Kind.WARNING, advice(seen, threat, station)))
                .or(() -> casualty(seen))
                .or(() -> lines.line(LINE_LINGERS_MILLIS).map(line -> new Item(Kind.STORY, line.text(), line)))
                .orElseGet(() -> new Item(
                        Kind.GOAL,
                        station == Station.COMMAND && redForNothing(seen)
                                ? texts.get("bulletin.still_red")
                                : goal(seen)));
    }

    /** Only Command ends a red alert, and it is easy to forget once the danger has passed. */
    private static boolean redForNothing(ShipState ship) {
        return ship.posture() == Posture.RED
                && ship.incidentsInForce().isEmpty()
                && ship.openTasks().stream()
                        .allMatch(task -> task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE)
                && !ship.orderGoals().contains(new Condition.OfPosture(Posture.RED));
    }

    /** Returns the alerts that will not wait: hits, calls, and a fork that is near. */
    public List<String> pressingAlerts(ShipState ship) {
        List<String> alerts = new ArrayList<>();
        ship.seenFrom(null).sensors().warnings().forEach(threat -> alerts.add(warning(ship, threat)));
        UnansweredCards.decisionsForPlayers(ship)
                .forEach(decision -> countdown(decision, ship).ifPresent(alerts::add));
        return alerts;
    }

    /** Says how long a call has left, or a fork once it is near. */
    public Optional<String> countdown(Decision decision, ShipState ship) {
        Long expiresAt = decision.expiresAt();
        if (expiresAt != null && (!decision.fork() || expiresAt - ship.now() <= FORK_NOTICE_MILLIS)) {
            String left = Texts.clock(Math.max(0, ShipTime.secondsLeft(expiresAt - ship.now())));
            return Optional.of(
                    decision.fork()
                            ? texts.get("strip.fork", left)
                            : texts.get("strip.call", decision.plan().speaker().name(), left));
        }
        return Optional.empty();
    }

    /** Returns the status strip's alerts, most urgent first. They reveal only what every station knows. */
    public List<String> alerts(ShipState ship) {
        List<String> alerts = new ArrayList<>(pressingAlerts(ship));
        List<Task> own = ship.openTasks().stream()
                .filter(task -> ship.posts().stream()
                        .anyMatch(post -> post.player() != null && task.plan().concerns(post.station())))
                .toList();
        own.stream()
                .filter(task -> task.plan().order().isPresent()
                        && ship.incidentsInForce().stream()
                                .noneMatch(incident ->
                                        incident.name().equals(task.plan().title())))
                .findFirst()
                .ifPresent(order ->
                        alerts.add(texts.get("strip.order", order.plan().title())));
        List<Incident> incidents = ship.incidentsInForce();
        if (!incidents.isEmpty()) {
            String newest = texts.get(incidents.get(incidents.size() - 1).name());
            alerts.add(incidents.size() == 1 ? newest : texts.get("strip.incidents", newest, incidents.size() - 1));
        }

        alerts.addAll(leftOff(ship));
        long waiting = ship.openTasks().stream()
                .filter(task -> task.work() == null
                        && task.plan().order().isEmpty()
                        && !UnansweredCards.onlyForAProp(task)
                        && (own.contains(task) || UnansweredCards.leftForAPlayer(task)))
                .count();
        if (waiting > 0) {
            alerts.add(texts.get("strip.waiting", waiting));
        }
        return alerts;
    }

    /** Names each circuit that is switched off, and a stopped ship, unless an order asks for it. Both are easy to forget at another station. */
    private List<String> leftOff(ShipState ship) {
        List<String> off = new ArrayList<>();
        for (CircuitSetting setting : ship.power().settings()) {
            if (setting.open() && !ship.orderGoals().contains(new Condition.Breaker(setting.system(), true))) {
                off.add(texts.get("strip.breaker_off", texts.name("system", setting.system())));
            }
        }
        if (ship.course().heading().equals(Heading.STOP)
                && !ship.orderGoals().contains(new Condition.OfHeading(Heading.STOP))) {
            off.add(texts.get("strip.stopped"));
        }
        return off;
    }

    private String warning(ShipState ship, Contact threat) {
        Strike strike = threat.strike();
        return strike == null
                ? texts.get("bulletin.threat", name(threat))
                : texts.get(
                        "bulletin.strike",
                        name(threat),
                        Texts.clock(ShipTime.secondsLeft(strike.at() - ship.now())),
                        LogLines.target(threat.kind(), strike));
    }

    private String advice(ShipState ship, Contact threat, @Nullable Station station) {
        if (threat.strike() == null) {
            return texts.get("bulletin.unplaced", name(threat));
        } else if (threat.alarm() == Contact.Alarm.RAISED) {
            return texts.get("bulletin.advice.relay", warning(ship, threat));
        }
        String warning = warning(ship, threat);
        if (threat.kind() == ContactKind.FLARE) {
            return texts.get("bulletin.advice.flare", warning);
        }
        if (station == null) {
            return texts.get("bulletin.advice.hand", warning);
        }
        String key = "bulletin.advice." + Keys.of(station);
        int inside =
                ship.interior().peopleIn(requireNonNull(threat.strike()).room()).size();
        return switch (station) {
            case ENGINEERING ->
                texts.get(
                        ship.power().circuit(SystemId.SHIELDS).setting().open() ? key + ".off" : key,
                        warning,
                        Texts.percent(1 - Impacts.throughShields(ship)));
            case LIFE_SUPPORT -> texts.get(inside == 0 ? key + ".empty" : key, warning, inside);
            case SENSORS, COMMAND -> texts.get(key, warning);
        };
    }

    private String name(Contact threat) {
        return texts.name("contact", requireNonNull(threat.kind(), "only what is classified can be locked"));
    }

    private Optional<Item> casualty(ShipState ship) {
        return ship.interior().people().stream()
                .filter(person -> person.suffering() != null)
                .min(Comparator.comparingDouble(Person::health))
                .map(person -> new Item(
                        Kind.WARNING,
                        plight(
                                person,
                                ship.hands()
                                        .heldAs(person.name())
                                        .map(seat -> texts.get("bulletin.held", person.name(), seat.holder()))
                                        .orElse(person.name()))));
    }

    private String plight(Person person, String name) {
        String room = texts.name("room", person.room());
        return person.down()
                ? texts.get("bulletin.down", name, room)
                : texts.get("event.hurt", name, texts.name("harm", requireNonNull(person.suffering())), room);
    }

    /** Returns whether a goal's contact or incident is yet to appear, or its moment is far off or past, so that naming it would mislead the player. */
    private static boolean untimely(Condition goal, ShipState ship) {
        if (goal instanceof Condition.OfShip of && of.gauge() == Gauge.TIME && of.atMost() < Condition.NO_LIMIT) {
            return !Numbers.inRange(ship.gauge(Gauge.TIME), of.atLeast() - MOMENT_NOTICE_SECONDS, of.atMost());
        } else if (goal instanceof Condition.OfContact of) {
            return ship.sensors().contact(of.contactId()).isEmpty();
        }
        return goal instanceof Condition.OfIncident of
                && ship.incident(of.incidentId()).isEmpty();
    }

    private String goal(ShipState ship) {
        return ship.objectives().stream()
                .filter(objective -> ship.progress().of(objective).isEmpty() && !ObjectiveText.isSchedule(objective))
                .filter(objective -> objective.conditions().stream().noneMatch(goal -> untimely(goal, ship)))
                .findFirst()
                .map(objective -> texts.get("bulletin.goal", ObjectiveText.of(objective, ship, texts)))
                .or(() -> ship.objectives().stream()
                        .filter(ObjectiveText::isSchedule)
                        .findFirst()
                        .map(schedule -> ObjectiveText.of(schedule, ship, texts)))
                .orElse(ship.scenario().name());
    }
}
