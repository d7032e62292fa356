package dogwatch.app.page;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.OptionChoices;
import dogwatch.viewmodels.cards.RepairOffers;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.cards.TaskCardModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Turns the models of tasks and repairs into a page's cards. */
final class TaskCards {
    static final StakesText STAKES = new StakesText(PageTexts.CARDS);

    private static final Texts TEXTS = PageTexts.CARDS;

    private TaskCards() {}

    /** The function gives the place of the control that would meet a goal, if there is one. */
    static Card of(TaskCardModel model, Function<Condition, Optional<Press.Place>> placeFor) {
        Task task = model.task();
        Tone tone = model.countdown().urgent() ? Tone.DANGER : Tone.CAUTION;
        List<Press> ways = new ArrayList<>();
        model.nextGoal()
                .flatMap(placeFor)
                .ifPresent(place -> ways.add(Press.toTab("show-" + task.id(), TEXTS.get("task.show_me"), tone, place)
                        .main()));
        if (model.canPlay()) {
            ways.add(Press.of(
                            "play-" + task.id(),
                            model.playLabel(),
                            tone,
                            PageAction.of(new MatchCommand.OpenTask(task.id(), Player.FULL_SPEED)))
                    .main());
        }
        if (task.plan().order().isEmpty() && task.attempt().isEmpty()) {
            ways.add(byHand(model, tone));
        }
        List<Press> cures =
                model.cures().stream().map(cure -> Press.of(cure, tone)).toList();
        // A single cure can only be to drop the task, which comes after the ways to do it.
        boolean curesFirst = OptionChoices.hasSeveralCures(task);
        return Card.of("task-" + task.id(), TEXTS.get(task.plan().title()), tone)
                .timed(model.countdown())
                .saying(Line.muted(model.cause(TEXTS)), Line.of(model.ifLeft(), Tone.DANGER))
                .saying(model.goals().stream()
                        .map(goal -> Line.ticked(goal.words(), goal.met()))
                        .toList())
                .saying(Line.of(model.progress(), Tone.INFO), Line.plain(model.win()), Line.plain(model.lose()))
                .offering(curesFirst ? cures : ways)
                .offering(curesFirst ? ways : cures);
    }

    private static Press byHand(TaskCardModel model, Tone tone) {
        String id = model.task().id();
        Press press = Press.of(
                "hand-" + id,
                model.handLabel(),
                tone,
                PageAction.of(
                        model.hand() == TaskCardModel.HandAction.CALL_BACK
                                ? new CrewCommand.CallBack(id)
                                : new CrewCommand.DoByHand(id)));
        return model.hand() == TaskCardModel.HandAction.NONE ? press.refusing(model.handLabel()) : press;
    }

    /** Returns a card for each of the station's systems that a repair would help. */
    static List<Card> repairs(Station station, ShipView view) {
        RepairOffers offers = new RepairOffers(station, view.state());
        return offers.damaged().stream()
                .sorted()
                .map(system -> Card.of("repairs-" + Keys.of(system), TEXTS.get("repair.title"), Tone.of(station))
                        .withReadings(List.of(Reading.health(
                                TEXTS.name("system", system),
                                view.state().system(system).value())))
                        .offering(offers.choices(system, view, TEXTS).stream()
                                .map(choice -> Press.of(choice, Tone.of(station)))
                                .toList()))
                .toList();
    }
}
