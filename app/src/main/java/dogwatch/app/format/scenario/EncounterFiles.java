package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.campaign.rules.Encounter;
import dogwatch.sim.scenario.Scenario;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the encounters that ship with the product, and those in a player's folder. */
public final class EncounterFiles {
    private static final int MOST_FILES = 500;

    /** Starts the id of a player's encounter, so that it never clashes with a shipped one. */
    private static final String OWN = "own/";

    /** The encounters that can be played, and why each other file was left out. */
    public record Found(List<Encounter> encounters, List<String> skipped) {}

    private EncounterFiles() {}

    public static List<String> shippedIds() {
        return Resources.read(EncounterFiles.class, "encounters/index.txt")
                .lines()
                .toList();
    }

    public static String shippedText(String id) {
        return Resources.read(EncounterFiles.class, "encounters/" + id + ".json");
    }

    public static List<Encounter> shipped(List<String> gameTypes) {
        return shippedIds().stream()
                .map(id -> new Encounter(
                        id, ScenarioReader.read(shippedText(id), id, gameTypes).scenario()))
                .toList();
    }

    /** Reads every JSON and zip file in the folder, by name. One that does not pass {@code scenario check} is left out. */
    public static Found inFolder(Path folder, List<String> gameTypes) {
        List<Encounter> encounters = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        try (Stream<Path> listed = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            List<Path> files =
                    listed.filter(ScenarioReader::looksLikeAScenario).sorted().toList();
            for (Path file : files.subList(0, Math.min(files.size(), MOST_FILES))) {
                try {
                    encounters.add(new Encounter(OWN + file.getFileName(), checked(file, gameTypes)));
                } catch (RuntimeException fault) {
                    // Whatever one file does to the reader, the campaign goes on with the others.
                    skipped.add(ErrorText.say("encounter.skipped", file.getFileName(), ErrorText.describe(fault)));
                }
            }
            if (files.size() > MOST_FILES) {
                skipped.add(ErrorText.say("encounter.too_many", folder, MOST_FILES));
            }
        } catch (IOException e) {
            skipped.add(ErrorText.say("scenario.cannot_read", folder, UserError.reason(e)));
        }
        return new Found(encounters, skipped);
    }

    private static Scenario checked(Path file, List<String> gameTypes) {
        ScenarioReader.Loaded loaded = ScenarioReader.open(file.toString(), gameTypes);
        if (!loaded.mistakes().isEmpty()) {
            throw new UserError(String.join(System.lineSeparator(), loaded.mistakes()));
        } else if (loaded.scenario().script().encounter() == null) {
            throw new UserError(ErrorText.say("encounter.no_key"));
        }
        return loaded.scenario();
    }
}
