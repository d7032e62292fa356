package dogwatch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.Json;
import dogwatch.app.host.HostEvent;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.store.SettingsTable;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.styles.Colours;
import dogwatch.styles.Placement;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.PadButton;
import dogwatch.styles.sound.Volumes;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Pins every field name, type tag and enum value that is stored or that the API takes. The list names no class, so renaming
 * or moving one leaves it as it is. Removing or changing a line needs an upgrade step for the data that users already have.
 */
class StoredNamesTest {
    private final List<String> lines = new ArrayList<>();
    private final Set<Class<?>> seen = new HashSet<>();
    private final List<Class<?>> variants = new ArrayList<>();

    @BeforeEach
    void describeEverythingStored() {
        describe("ship", ShipState.class);
        describe("deck", DeckState.class);
        describe("campaign", Campaign.class);
        describe("campaign.command", CampaignCommand.class);
        describe("deck_ledger", LedgerEntry.class);
        describe("deck_receipt", Receipt.class);
        describe("joined_ship", SettingsTable.JoinedShip.class);
        describe("catalogue", MiniGameDefinition.class);
        describe("recording.setup", Setup.class);
        describe("recording.ending", Ending.class);
        Registered.types().stream().sorted().map(Registered::game).forEach(game -> {
            describe(game.info().type() + ".options", game.optionsType());
            describe(game.info().type() + ".action", game.actionType());
        });
        describeVariants("command", Commands.RECORDS);
        describe("command.of_the_host", HostCommand.class);
        describe("event.of_the_host", HostEvent.class);
        describe("settings.window", Placement.class);
        describe("settings.sound", Volumes.class);
        describe("settings.palette", Colours.class);
        describe("settings.key_preset", KeyPreset.class);
        describe("settings.control", KeyControl.class);
        describe("settings.slot", Binding.Slot.class);
        describe("settings.button", PadButton.class);
    }

    /** A type is described once, under the first path that leads to it. */
    private void describe(String path, Type declared) {
        if (declared instanceof ParameterizedType container) {
            Stream.of(container.getActualTypeArguments()).forEach(element -> describe(path, element));
        } else if (declared instanceof Class<?> type && seen.add(type)) {
            if (type.isEnum()) {
                addLine(path + " is", Stream.of(type.getEnumConstants()).map(value -> Keys.of((Enum<?>) value)));
            } else if (type.isRecord() && type != Message.class) {
                addLine(path + " has", Stream.of(type.getRecordComponents()).map(Json::fieldName));
                for (RecordComponent field : type.getRecordComponents()) {
                    describe(path + "." + Json.fieldName(field), field.getGenericType());
                }
            } else if (type.isSealed() && type.getName().startsWith("dogwatch.")) {
                describeVariants(path, List.of(type.getPermittedSubclasses()));
            }
        }
    }

    private void describeVariants(String path, List<Class<?>> cases) {
        variants.addAll(cases);
        cases.stream()
                .sorted(Comparator.comparing(Json::tagOf))
                .forEach(variant -> describe(path + "(" + Json.tagOf(variant) + ")", variant));
    }

    private void addLine(String start, Stream<String> names) {
        lines.add(String.join(" ", Stream.concat(Stream.of(start), names).toList()));
    }

    @Test
    void theStoredNamesAreThoseInTheList() throws IOException {
        Path actual = Files.write(Path.of("target/stored-names.txt"), lines);
        assertThat(lines)
                .as("stored-names.txt; the names as they are now have been written to %s", actual.toAbsolutePath())
                .hasSameElementsAs(
                        Resources.read(getClass(), "/stored-names.txt").lines().toList());
    }

    @Test
    void noTagComesFromAClassName() {
        assertThat(variants).hasSizeGreaterThan(100).allMatch(variant -> variant.isAnnotationPresent(StoredAs.class));
    }
}
