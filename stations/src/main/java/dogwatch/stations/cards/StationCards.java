package dogwatch.stations.cards;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.Task;
import dogwatch.styles.Look;
import dogwatch.viewmodels.cards.AskModel;
import dogwatch.viewmodels.cards.Choice;
import dogwatch.viewmodels.cards.DecisionCardModel;
import dogwatch.viewmodels.cards.LeftoverSettings;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.cards.UnansweredCards;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cards of one station, made and updated from the ship, in the order in which they need the player. A hand has no station, and only calls, forks and games for two. */
final class StationCards {
    private final Look look;
    private final @Nullable Station station;
    private final String player;
    private final CardActions actions;
    private final Consumer<Condition> point;
    private final StakesText stakesText;
    private final Map<String, TaskCard> tasks = new LinkedHashMap<>();
    private final Map<String, DecisionCard> decisions = new LinkedHashMap<>();
    private final AskCard ask;
    private final PutBackCard putBack;

    StationCards(Look look, @Nullable Station station, String player, CardActions actions, Consumer<Condition> point) {
        this.look = look;
        this.station = station;
        this.player = player;
        this.actions = actions;
        this.point = point;
        stakesText = new StakesText(look.texts());
        ask = new AskCard(look, actions::send);
        putBack = new PutBackCard(look, actions::send);
    }

    @Nullable
    Station station() {
        return station;
    }

    /** Returns calls first, then pressing tasks, a fork, the other tasks, the controls to put back and the requests on offer. */
    List<Card> show(ShipView ship) {
        ShipView seen = ship.seenFrom(station);
        List<TaskCardModel> models = station == null
                ? TaskCardModel.forHands(seen, look.texts(), stakesText)
                : TaskCardModel.at(station, seen, look.texts(), stakesText);
        // Command chooses a lane on its panel.
        List<Decision> open = Lists.without(
                UnansweredCards.decisionsAt(station, ship.state()),
                decision -> decision.fork() && station == Station.COMMAND);
        tasks.keySet().retainAll(models.stream().map(model -> model.task().id()).toList());
        decisions.keySet().retainAll(open.stream().map(Decision::id).toList());
        List<Card> cards = new ArrayList<>();
        open.stream().filter(decision -> !decision.fork()).forEach(call -> cards.add(cardFor(call, ship)));
        models.stream().filter(TaskCardModel::pressing).forEach(model -> cards.add(cardFor(model)));
        open.stream().filter(Decision::fork).forEach(fork -> cards.add(cardFor(fork, ship)));
        models.stream().filter(model -> !model.pressing()).forEach(model -> cards.add(cardFor(model)));
        List<Choice> leftovers =
                station == null || !player.equals(ship.state().post(station).player())
                        ? List.of()
                        : LeftoverSettings.at(station, seen.state(), look.texts());
        if (!leftovers.isEmpty()) {
            putBack.showChoices(leftovers);
            cards.add(putBack);
        }
        AskModel asks = station == null ? null : AskModel.at(station, seen.state(), look.texts());
        if (asks != null && !asks.isEmpty()) {
            ask.show(asks);
            cards.add(ask);
        }
        return cards;
    }

    Optional<Card> cardOf(Task task) {
        return Optional.ofNullable(tasks.get(task.id()));
    }

    private Card cardFor(TaskCardModel model) {
        TaskCard card =
                tasks.computeIfAbsent(model.task().id(), id -> slidingIn(new TaskCard(look, model, actions, point)));
        card.show(model);
        return card;
    }

    private Card cardFor(Decision decision, ShipView ship) {
        DecisionCard card =
                decisions.computeIfAbsent(decision.id(), id -> slidingIn(new DecisionCard(look, decision, actions)));
        card.show(DecisionCardModel.of(decision, ship.state(), player, look.texts()));
        return card;
    }

    private <C extends Card> C slidingIn(C card) {
        if (!look.reducedMotion()) {
            card.slideIn();
        }
        return card;
    }
}
