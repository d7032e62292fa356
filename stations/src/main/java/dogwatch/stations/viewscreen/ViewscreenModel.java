package dogwatch.stations.viewscreen;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.decisions.CureChoices;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.stations.shipplan.RecentStrike;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Icon;
import dogwatch.viewmodels.space.SpaceText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the ship's state into the viewscreen's text. It reveals only what every station knows. */
record ViewscreenModel(ShipState ship, Texts texts) {
    private static final int OBJECTIVES_THAT_FIT = 4;

    /** A contact outside the ship, and the words under its picture. */
    record Sighting(Contact contact, String words) {}

    /** How the watch has ended. The epilogue may be empty. */
    record Ending(boolean won, String verdict, String reason, String epilogue, String score) {}

    String clock() {
        String passed = Texts.clock(ShipTime.seconds(ship.now()));
        return ship.scenario().script().endless()
                ? passed
                : texts.get("clock", passed, Texts.clock(ship.scenario().duration()));
    }

    /** Returns the current incidents, most severe first. */
    List<Row> incidents() {
        return ship.incidents().stream()
                .filter(incident -> incident.status() == Incident.Status.ACTIVE
                        || activeIncidentOf(incident).isPresent())
                .sorted(Comparator.comparing(Incident::severity).reversed())
                .map(this::row)
                .toList();
    }

    private Optional<ActiveIncident> activeIncidentOf(Incident incident) {
        return ship.activeIncidents().stream()
                .filter(trouble -> trouble.id().equals(incident.id()))
                .findFirst();
    }

    private Row row(Incident incident) {
        boolean contained = incident.status() == Incident.Status.CONTAINED;
        boolean grave = incident.severity().level() >= Incident.Severity.MAJOR.level();
        String severity = contained ? texts.get("incident.contained") : texts.name("severity", incident.severity());
        String detail = activeIncidentOf(incident)
                .map(active -> active.plan().cause())
                .map(texts::get)
                .map(cause -> texts.get("incident.detail", severity, cause))
                .orElse(severity);
        return new Row(
                contained ? Icon.HALF : Icon.WARNING,
                grave && !contained ? Tone.DANGER : Tone.CAUTION,
                texts.get(incident.name()),
                detail,
                "");
    }

    /** Returns the objectives. In a list that may be too long to show whole, those that are still open come first. */
    List<Row> objectives() {
        List<Objective> all = ship.objectives();
        return all.stream()
                .sorted(Comparator.comparing(objective -> all.size() > OBJECTIVES_THAT_FIT
                        && ship.progress().of(objective).isPresent()))
                .map(this::row)
                .toList();
    }

    private Row row(Objective objective) {
        String title = objective.optional() ? texts.get("objective.optional", objective.title()) : objective.title();
        return ship.progress()
                .of(objective)
                .map(settled -> settled.met()
                        ? new Row(Icon.TICK, Tone.GOOD, title, "", texts.get("objective.met"))
                        : new Row(Icon.CROSS, Tone.DANGER, title, "", texts.get("objective.failed")))
                .orElse(new Row(Icon.DIAMOND, Tone.MUTED, title, "", ""));
    }

    String holder(Station station) {
        CrewPost post = ship.post(station);
        if (!post.open(ship.now())) {
            return texts.get("post.closed", post.holder(), timeUntil(post.opensAt()));
        }
        return post.player() == null ? texts.get("post.crew", post.holder()) : post.holder();
    }

    /** Returns a station's open tasks, with those being worked on first. */
    List<Row> jobs(Station station) {
        return ship.openTasks().stream()
                .filter(task -> task.plan().concerns(station))
                .sorted(Comparator.comparing(task -> task.work() == null))
                .map(task -> row(task, station))
                .toList();
    }

    @Exhaustive(Task.Work.class)
    private Row row(Task task, Station station) {
        String title = texts.get(task.plan().title());
        String who = requireNonNullElse(task.claimedBy(), "");
        Long expiresAt = task.expiresAt();
        String left = expiresAt == null ? "" : timeUntil(expiresAt);
        Order order = task.plan().terms().order();
        if (task.work() instanceof Task.ByHand && ship.hands().heldAs(who).isPresent()) {
            return new Row(
                    Icon.HALF,
                    Tone.GOOD,
                    title,
                    texts.get("job.with_hand", ship.hands().nameOf(who)),
                    left);
        } else if (task.work() instanceof Task.ByHand hand) {
            boolean working = PeopleRules.canWork(ship, who, task.plan().site());
            return new Row(
                    working ? Icon.HALF : Icon.STOP,
                    working ? Tone.GOOD : Tone.DANGER,
                    title,
                    texts.get(working ? "job.by_hand" : "job.held_up", who),
                    timeUntil(hand.doneAt()));
        } else if (task.work() instanceof Task.Attempt) {
            return new Row(Icon.STAR, Tone.GOOD, title, texts.get("job.game", who), left);
        } else if (task.work() instanceof Task.Claimed) {
            return new Row(Icon.HALF, Tone.GOOD, title, texts.get("job.claimed", who), left);
        } else if (order == null) {
            return new Row(
                    Icon.WARNING,
                    Tone.CAUTION,
                    title,
                    texts.get(
                            task.plan().terms().urgency() == TaskTerms.Urgency.FOR_A_PROP ? "job.prop" : "job.waiting"),
                    left);
        }
        String holder = ship.post(station).holder();
        if (task.work() instanceof Task.Holding holding) {
            return new Row(
                    Icon.HALF,
                    Tone.GOOD,
                    title,
                    texts.get("job.holding", holder),
                    order.judgedAtExpiry() ? left : timeUntil(holding.since() + ShipTime.millis(order.holdSeconds())));
        }
        return new Row(Icon.DIAMOND, Tone.CAUTION, title, texts.get("job.order", holder), left);
    }

    SpaceText space() {
        return new SpaceText(ship, texts);
    }

    String whereabouts() {
        return texts.get("whereabouts", texts.name("lane", ship.course().lane()), space().steering());
    }

    /** Returns the contacts in view, with those that will hit first and then the nearest. */
    List<Sighting> sightings() {
        return space().looseContacts().stream()
                .filter(contact -> contact.visible() || contact.warned())
                .sorted(Comparator.comparing((Contact contact) -> !contact.warned())
                        .thenComparingDouble(contact -> contact.track().range()))
                .map(this::sighting)
                .toList();
    }

    private Sighting sighting(Contact contact) {
        Strike strike = contact.strike();
        String figure = strike == null ? space().range(contact) : timeUntil(strike.at());
        return new Sighting(contact, space().name(contact) + "\n" + figure);
    }

    /** Says whether the ship will take a lane of the fork, and how many have voted for it. */
    String verdict(Fork fork, Lane lane) {
        long votes = ship.decision(fork.decisionId())
                .flatMap(decision -> decision.plan().option(Keys.of(lane)).map(decision::votesFor))
                .orElse(0L);
        if (votes > 0) {
            return texts.get("votes", votes);
        } else if (fork.taken() != lane) {
            return "";
        }
        return texts.get(fork.chosen() == null ? "lane.usual" : "lane.chosen");
    }

    /** Returns the call that has waited longest for an answer. */
    Optional<Decision> call() {
        return ship.decisions().stream()
                .filter(decision -> ship.running() && !decision.fork())
                .findFirst();
    }

    String timeToAnswer(Decision call) {
        Long expiresAt = call.expiresAt();
        return expiresAt == null ? "" : timeUntil(expiresAt);
    }

    List<Row> answers(Decision call) {
        return call.plan().options().stream().map(option -> row(call, option)).toList();
    }

    private Row row(Decision call, Option option) {
        String text = texts.get(option.text());
        String price = texts.get(option.price());
        long votes = call.votesFor(option);
        String figure = votes == 0 ? "" : texts.get("votes", votes);
        Optional<Message> lock = CureChoices.lock(ship, option);
        if (lock.isPresent()) {
            return new Row(Icon.LOCK, Tone.MUTED, text, texts.get("answer.locked", lock.get()), figure);
        } else if (option.id().equals(call.plan().defaultOption())) {
            return new Row(Icon.HALF, Tone.CAUTION, text, texts.get("answer.default", price), figure);
        }
        return new Row(Icon.DIAMOND, Tone.VIOLET, text, price, figure);
    }

    /** Returns the alarm lines: any hit that has just landed, then the threats, nearest first. */
    List<String> alarms() {
        Stream<String> landed = RecentStrike.latest(ship).map(RecentStrike::blow).stream()
                .map(blow -> texts.get(
                        "alarm.hit",
                        texts.name("contact", blow.threat()),
                        texts.name("room", blow.room()),
                        Texts.percent(blow.blunted())));
        return ship.running()
                ? Stream.concat(landed, ship.sensors().warnings().stream().map(this::warning))
                        .toList()
                : List.of();
    }

    private String warning(Contact contact) {
        Strike strike = contact.strike();
        if (strike == null) {
            // A raider stays nearby after it has fired, with no new strike planned yet.
            return texts.get(
                    contact.alarm() == Contact.Alarm.RELAYED ? "alarm.lingering" : "alarm.unplaced",
                    space().kind(contact));
        }
        SystemId system = strike.system();
        String target = contact.kind() == ContactKind.FLARE && system != null
                ? texts.name("system", system)
                : texts.name("room", strike.room());
        return texts.get("alarm.placed", space().kind(contact), target, timeUntil(strike.at()));
    }

    /** Returns the scenario's briefing, until the clock starts. */
    Optional<String> briefing() {
        return Optional.of(ship.scenario().script().briefing())
                .filter(words -> !words.isEmpty() && ship.running() && ship.now() == 0);
    }

    Optional<Ending> ending() {
        if (ship.running()) {
            return Optional.empty();
        }
        boolean won = ship.won();
        Script script = ship.scenario().script();
        Scoring.Score score = Scoring.of(ship);
        boolean fellShort = !won && ship.standing() == ShipState.Standing.COMPLETED;
        return Optional.of(new Ending(
                won,
                texts.get(won ? "ending.won" : "ending.lost"),
                ship.ending()
                        .map(StoryEnding::title)
                        .orElse(fellShort ? texts.get("ending.fell_short") : texts.name("standing", ship.standing())),
                ship.ending()
                        .map(StoryEnding::text)
                        .orElse(
                                won
                                        ? script.epilogue().won()
                                        : script.epilogue().lost()),
                texts.get("ending.score", score.total(), score.tasks(), score.objectives(), score.condition())));
    }

    private String timeUntil(long at) {
        return Texts.clock(ShipTime.secondsLeft(at - ship.now()));
    }
}
