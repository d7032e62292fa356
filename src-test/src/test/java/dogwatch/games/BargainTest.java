package dogwatch.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.BargainGame;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.sim.games.bargain.rules.FloorBuilder;
import dogwatch.sim.games.bargain.rules.RunWorld;
import dogwatch.sim.games.bargain.rules.ViewBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What Bargain needs from the other modules. */
@Tag("bargain")
class BargainTest {
    private static final BargainGame GAME = new BargainGame();

    @Test
    void theCommandLineSimulatesIt() {
        JsonNode idle = Run.line("simulate bargain --bot idle --json").json();
        assertThat(idle.at("/outcomes/failure").asInt()).isEqualTo(1);
        assertThat(idle.get("caps_hit").asInt()).isZero();
    }

    @Test
    void everyMessageHasItsEnglish() {
        BargainOptions options = GAME.options(3);
        List<Message> messages = new ArrayList<>();
        options.deals().stream()
                .map(DealText::of)
                .forEach(card -> messages.addAll(List.of(card.name(), card.benefit(), card.cost(), card.temptation())));
        Stream.of(CreatureKind.values()).forEach(kind -> messages.addAll(List.of(kind.title(), kind.lore())));
        Stream.of(HarmSource.values()).forEach(cause -> messages.add(cause.epitaph(1)));
        Stream.of(EnemyTactic.values()).forEach(tactic -> messages.add(tactic.title()));
        Stream.of(Sin.values()).forEach(sin -> messages.add(sin.title()));
        RunWorld world = new RunWorld(options, new Rng(1), Deals::draft);
        for (int floor = 1; floor <= BargainOptions.FLOORS; floor++) {
            FloorBuilder.enter(world, floor);
            messages.add(new ViewBuilder(world).view(1, 0).floor().title());
        }
        Stream.of(DealId.values()).forEach(world.deals::sign);
        new ViewBuilder(world)
                .view(1, 0).deals().stream()
                        .map(BargainView.Held::counterLabel)
                        .filter(Objects::nonNull)
                        .forEach(messages::add);
        ResourceBundle english = ResourceBundle.getBundle("dogwatch.fx.games.bargain.text");
        assertThat(messages)
                .allSatisfy(message -> assertThat(english.getString(message.key()))
                        .isNotBlank()
                        .doesNotContain("{" + message.args().size() + "}"));
    }
}
