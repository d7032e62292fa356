package dogwatch.viewmodels.command;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The words about the crew: what each station is busy with, and how each request stands. */
public record CrewText(CommandText panel) {
    /** How long the answer to a request stays on its control. */
    private static final long ANSWER_MILLIS = 6000;

    private ShipState ship() {
        return panel.ship();
    }

    private Texts texts() {
        return panel.texts();
    }

    /** Says what a station is working on, or which task waits for it. */
    public TonedText busyWith(Station station) {
        List<Task> tasks = ship().openTasks().stream()
                .filter(task -> task.plan().concerns(station))
                .sorted(Comparator.comparing(task -> task.work() == null))
                .toList();
        if (tasks.isEmpty()) {
            return new TonedText(texts().get("crew.free"), Tone.MUTED);
        }
        String title = texts().get(tasks.get(0).plan().title());
        return new TonedText(
                tasks.size() == 1 ? title : texts().get("crew.more", tasks.size(), title),
                tasks.get(0).work() == null ? Tone.CAUTION : Tone.TEXT);
    }

    ControlFace face(CommandControl control) {
        String key = "ask." + Keys.of(control);
        String title = texts().get(key);
        Optional<CrewCommand.Ask> request = panel.model().command(control).map(CrewCommand.Ask.class::cast);
        if (request.isEmpty()) {
            return ControlFace.disabled(title, texts().get(key + ".nothing"), texts().get(key + ".nothing.advice"));
        }
        CrewCommand.Ask ask = request.get();
        String subject = subject(ask);
        String advice = texts().get(key + ".advice", subject);
        Optional<Task> open = Requests.open(ship(), ask);
        if (open.isPresent()) {
            return ControlFace.of(title, progress(open.get()), true, advice);
        }
        ControlFace ready = ControlFace.of(title, texts().get(key + ".status", subject), false, advice);
        return panel.refused(control, title)
                .orElse(answer(ask).map(ready::saying).orElse(ready));
    }

    private String subject(CrewCommand.Ask ask) {
        Compartment room = ask.room();
        return room != null
                ? texts().name("room", room)
                : panel.model().contactToLock().map(Contact::label).orElse("");
    }

    private String progress(Task task) {
        if (task.work() instanceof Task.Holding holding) {
            long until = holding.since()
                    + ShipTime.millis(task.plan().order().orElseThrow().holdSeconds());
            return texts().get("ask.holding", timeUntil(until));
        }
        return texts().get("ask.waiting");
    }

    /** Returns how the request ended, if it was made lately. */
    private Optional<TonedText> answer(CrewCommand.Ask ask) {
        Course course = ship().course();
        if (ask.request() == Request.REPORT_ROOMS && ship().fitted(Refit.INTERCOM)) {
            return Optional.of(new TonedText(texts().get("ask.always_known"), Tone.GOOD));
        } else if (ask.request() == Request.REPORT_ROOMS && course.roomsKnown(ship().now())) {
            return Optional.of(new TonedText(texts().get("ask.known", timeUntil(course.roomsKnownUntil())), Tone.GOOD));
        }
        String id = Requests.id(ask);
        return ship().tasks().stream()
                .filter(task -> task.plan().id().equals(id))
                .reduce((earlier, later) -> later)
                .filter(task -> ship().now() - requireNonNullElse(task.completedAt(), 0L) < ANSWER_MILLIS)
                .map(this::outcome);
    }

    private TonedText outcome(Task task) {
        if (task.withdrawn()) {
            return new TonedText(texts().get("ask.declined"), Tone.DANGER);
        }
        return task.status() == TaskStatus.SUCCEEDED
                ? new TonedText(texts().get("ask.done"), Tone.GOOD)
                : new TonedText(texts().get("ask.lapsed"), Tone.DANGER);
    }

    private String timeUntil(long at) {
        return Texts.clock(ShipTime.secondsLeft(at - ship().now()));
    }
}
