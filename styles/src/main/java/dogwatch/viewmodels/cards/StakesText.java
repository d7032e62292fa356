package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Says what is at stake in a task, from the events that its outcome would cause. */
public final class StakesText {

    private static final int MOST_STAKES = 3;

    private final Texts texts;

    public StakesText(Texts shared) {
        texts = shared.withBundleOf(StakesText.class);
    }

    /** Whether the event alters the ship, rather than being a note about a task or a line of the story. */
    public static boolean changesShip(ShipEvent event) {
        return !(event instanceof ShipEvent.TaskEnded
                || event instanceof ShipEvent.TaskWithdrawn
                || event instanceof ShipEvent.MinigameCompleted
                || event instanceof ShipEvent.Announced
                || event instanceof ShipEvent.Said
                || event instanceof ShipEvent.PictureShown
                || event.backstage());
    }

    /** Describes the stakes in full, one change per line: "Power grid 42 → 72". */
    public String inFull(List<ShipEvent> events) {
        return join(events, this::inWords, "\n");
    }

    /** Describes the stakes briefly, to fit on a card: "Power grid +30, Breach cleared". */
    public String inBrief(List<ShipEvent> events) {
        return join(events, this::brief, ", ");
    }

    private String join(List<ShipEvent> events, Function<ShipEvent, String> wording, String separator) {
        List<Message> secrets = events.stream()
                .flatMap(event -> startedBy(event).stream())
                .map(Incident::name)
                .toList();
        List<String> all = events.stream()
                .filter(StakesText::changesShip)
                .filter(event -> !(event instanceof ShipEvent.Noted note
                        && secrets.stream().anyMatch(note.text()::mentions)))
                .map(event -> unnamed(event).orElseGet(() -> wording.apply(event)))
                .distinct()
                .toList();
        if (all.size() <= MOST_STAKES) {
            return all.isEmpty() ? texts.get("task.nothing") : String.join(separator, all);
        }
        int shown = MOST_STAKES - 1;
        return String.join(separator, all.subList(0, shown)) + separator + texts.get("task.more", all.size() - shown);
    }

    /** Describes a task, a call or an incident that would follow without naming it, so as not to spoil the story. */
    private Optional<String> unnamed(ShipEvent event) {
        if (event instanceof ShipEvent.DecisionOpened) {
            return Optional.of(texts.get("brief.call"));
        }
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
        return inWords(event);
    }

    private String delta(String name, double from, double to) {
        return texts.get("brief.health", name, String.format(Locale.ROOT, "%+d", Math.round(to) - Math.round(from)));
    }

    private String inWords(ShipEvent event) {
        return texts.get(LogLines.withoutCause(event).words());
    }
}
