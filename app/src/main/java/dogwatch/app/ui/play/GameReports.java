package dogwatch.app.ui.play;

import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.ResultReport;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.stations.offwatch.LedgerText;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.watch.ShipTones;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Words what is at stake in a task's game, and what the result of any game did. */
public record GameReports(Look look) {
    @Inject
    public GameReports {}

    public List<MatchRequest.Stake> stakesOf(Task task, ShipState ship) {
        return List.of(
                stake(task, ship, "stake.win", Outcome.SUCCESS), stake(task, ship, "stake.lose", Outcome.FAILURE));
    }

    private MatchRequest.Stake stake(Task task, ShipState ship, String labelKey, Outcome outcome) {
        // A lone player's ship holds the whole story, which the stakes must not give away.
        String consequence = new StakesText(look.texts())
                .inFull(TaskOutcomes.preview(
                        SpoilerFilter.hiddenFrom(null, ship), SpoilerFilter.hiddenIn(task.plan(), ship), outcome));
        return new MatchRequest.Stake(look.text(labelKey), Tone.of(outcome), consequence);
    }

    public ResultReport ofTask(List<ShipEvent> events) {
        return new ResultReport(
                events.stream()
                        .filter(StakesText::changesShip)
                        .map(this::change)
                        .toList(),
                OptionalInt.empty());
    }

    private ResultReport.Change change(ShipEvent event) {
        LogLines.Line line = LogLines.withoutCause(event);
        ResultReport.GaugeMove gauge = event instanceof ShipEvent.HealthChanged health
                ? new ResultReport.GaugeMove(health.from(), health.to())
                : null;
        return new ResultReport.Change(look.texts().get(line.words()), ShipTones.of(line.news()), gauge);
    }

    /** Words an off-watch game's receipt for the console with that id. */
    public ResultReport ofDeck(Receipt receipt, String console) {
        LedgerText words = new LedgerText(look.texts(), console);
        Stream<ResultReport.Change> goods = receipt.entries().stream()
                .map(entry -> new ResultReport.Change(
                        words.change(entry), entry.change() > 0 ? Tone.GOOD : Tone.CAUTION, null));
        Stream<ResultReport.Change> notes =
                words.notes(receipt).stream().map(note -> new ResultReport.Change(note, Tone.YELLOW, null));
        return new ResultReport(Stream.concat(goods, notes).toList(), OptionalInt.empty());
    }
}
