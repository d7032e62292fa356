package dogwatch.app.http.wire;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.sim.contract.Message;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

public class StateDiffTest {
    /** A record that no code in the product knows, with a part of every kind. */
    public record Cargo(String name, List<Crate> crates, Task.@Nullable Work work) {}

    /** One of its items. */
    public record Crate(int weight, List<Integer> marks) {}

    private static Cargo cargo(List<Integer> weights) {
        Task.Work work = weights.size() % 2 == 0 ? new Task.ByHand(weights.size()) : new Task.Claimed();
        return new Cargo(
                "cargo",
                weights.stream()
                        .map(weight -> new Crate(weight, Collections.nCopies(weight, weight)))
                        .toList(),
                weights.size() % 3 == 0 ? null : work);
    }

    @Property(seed = "1")
    void aDifferenceSentAsTextTurnsOneValueIntoTheOther(
            @ForAll @Size(max = 6) List<@IntRange(max = 3) Integer> before,
            @ForAll @Size(max = 6) List<@IntRange(max = 3) Integer> after) {
        String sent = StateDiff.between(cargo(before), cargo(after)).toString();
        assertThat(StateDiff.apply(cargo(before), Json.read(sent, JsonNode.class)))
                .isEqualTo(cargo(after));
    }

    @Test
    void aLongListThatMovesOnByOneItemCostsOnlyThatItem() {
        JsonNode diff = StateDiff.between(
                cargo(IntStream.range(0, 100).boxed().toList()),
                cargo(IntStream.range(1, 101).boxed().toList()));
        assertThat(diff.fieldNames()).toIterable().containsExactly("crates");
        assertThat(diff.get("crates").fieldNames()).toIterable().containsExactly("size", "dropped", "99");
    }

    @Test
    void aConsoleThatGetsOnlyDifferencesAlwaysHasTheHostsShip() {
        ShipState host = ShipSimulation.begin(
                        ScenarioReader.open("the-gauntlet", List.of()).scenario(), 1)
                .state();
        ShipState console = host;
        int commands = 0;
        while (host.running()) {
            ShipState next = ShipSimulation.advance(host, 1000).state();
            if (next.running() && next.activeIncidents().size() > 1) {
                // Ending the oldest incident moves the later ones, with their messages, to other places in their lists.
                next = ShipSimulation.apply(
                                next,
                                new GameMasterCommand.ResolveIncident(
                                        next.incidentsInForce().get(0).id()))
                        .state();
                commands++;
            }
            console = StateDiff.apply(
                    console, Json.read(StateDiff.between(host, next).toString(), JsonNode.class));
            host = next;
            assertThat(console).isEqualTo(host);
        }
        assertThat(commands).isPositive();
    }

    @Test
    void aMessageWhoseArgumentsChangeInKindArrivesWhole() {
        ShipEvent.Noted before = new ShipEvent.Noted(NoteKind.PLAIN, Message.of("note", "words"));
        ShipEvent.Noted after = new ShipEvent.Noted(
                NoteKind.PLAIN, Message.of("note", Message.of("room.bridge"), Message.literal("words")));
        assertThat(StateDiff.apply(before, StateDiff.between(before, after))).isEqualTo(after);
    }
}
