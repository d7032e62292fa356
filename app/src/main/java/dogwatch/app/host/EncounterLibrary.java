package dogwatch.app.host;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dogwatch.app.format.scenario.EncounterFiles;
import dogwatch.sim.campaign.rules.CampaignContent;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.Encounter;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The encounters that a campaign can be dealt: the shipped ones, and those in the data folder. */
@Singleton
public final class EncounterLibrary {
    /** The folder, inside the data folder, whose encounters join the draw. */
    public static final String FOLDER = "encounters";

    /** The rules with the encounters that were found, and why each other file was left out. */
    public record Loaded(CampaignRules rules, List<String> skipped) {}

    private final Optional<Path> dataFolder;
    private final GameRegistry games;
    private @Nullable List<Encounter> shipped;

    @Inject
    EncounterLibrary(Session session) {
        this(session.folder(), session.games());
    }

    public EncounterLibrary(Optional<Path> dataFolder, GameRegistry games) {
        this.dataFolder = dataFolder;
        this.games = games;
    }

    /** Reads the folder as it is now. */
    public synchronized Loaded load() {
        if (shipped == null) {
            shipped = EncounterFiles.shipped(games.types());
        }
        EncounterFiles.Found own = dataFolder
                .map(data -> EncounterFiles.inFolder(data.resolve(FOLDER), games.types()))
                .orElse(new EncounterFiles.Found(List.of(), List.of()));
        List<Encounter> all =
                Stream.concat(shipped.stream(), own.encounters().stream()).toList();
        return new Loaded(new CampaignRules(new CampaignContent(all, Texts.shared()::get)), own.skipped());
    }
}
