package dogwatch.app.format.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpgradeChainTest {
    private final UpgradeChain chain = new UpgradeChain(
            List.of(snapshot -> snapshot.put("to2", true), snapshot -> snapshot.put("to3", true)), snapshot -> 1);

    private ObjectNode upgrade(String json) {
        return chain.upgrade(Json.read(json, ObjectNode.class));
    }

    @Test
    void aSnapshotGoesThroughTheStepsAfterItsOwnVersion() {
        assertThat(upgrade("{}").fieldNames()).toIterable().containsExactly("to2", "to3");
        assertThat(upgrade("{\"version\": 2}").fieldNames()).toIterable().containsExactly("to3");
        assertThat(chain.upgrade(chain.stamp(Json.object()))).isEmpty();
    }

    @Test
    void aNewerOrUnreadableVersionIsRefused() {
        assertThatThrownBy(() -> upgrade("{\"version\": 4}"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("newer Dogwatch");
        assertThatThrownBy(() -> upgrade("{\"version\": \"two\"}"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("damaged");
    }
}
