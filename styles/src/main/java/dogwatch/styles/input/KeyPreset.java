package dogwatch.styles.input;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.files.Resources;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The built-in key layouts. Each is a table in {@code presets/} that overrides the standard one. */
public enum KeyPreset {
    STANDARD,
    AZERTY,
    LEFT_HAND,
    TWO_PLAYERS;

    private static final Map<KeyPreset, Map<KeyControl, Binding>> TABLES = new ConcurrentHashMap<>();
    private static final String NOTHING = "-";

    Binding binding(KeyControl control) {
        Map<KeyControl, Binding> table = TABLES.computeIfAbsent(this, KeyPreset::read);
        Binding own = table.get(control);
        if (this == STANDARD) {
            return requireNonNull(own);
        }
        Binding standard = STANDARD.binding(control);
        return own == null ? standard : own.with(Binding.Slot.BUTTON, standard.button());
    }

    private Map<KeyControl, Binding> read() {
        Map<KeyControl, Binding> table = new EnumMap<>(KeyControl.class);
        Resources.read(KeyPreset.class, "presets/" + Keys.of(this) + ".txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> Pattern.compile("\\s+").splitAsStream(line).toList())
                .forEach(row -> table.put(
                        Keys.parse(KeyControl.class, row.get(0)).orElseThrow(),
                        new Binding(cell(row, 1), cell(row, 2), cell(row, 3))));
        return table;
    }

    private static @Nullable Input cell(List<String> row, int column) {
        return column >= row.size() || row.get(column).equals(NOTHING)
                ? null
                : Input.parse(row.get(column)).orElseThrow();
    }
}
