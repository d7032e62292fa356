package dogwatch.app.ui.campaign.list;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.menu.ScenarioList;
import dogwatch.app.ui.watch.SoloWatchController;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.Navigation;
import dogwatch.app.ui.window.WatchChoice;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;

/** Shows the saved campaigns and the screen for a new one, and carries out what their buttons ask for. */
public final class CampaignMenuController {
    /** What some file system does not allow in a name. */
    private static final Pattern NOT_IN_FILE_NAMES = Pattern.compile("[\\\\/:*?\"<>|]");

    private final Console console;
    private final Navigation navigation;
    private final Look look;
    private final SavedCampaigns saved;
    private final PlayerRecords records;
    private final GameRegistry games;
    private final FilePicker files;
    private final LongSupplier seeds;
    private final Provider<CampaignController> campaigns;
    private final Provider<JoinController> joining;
    private final Provider<SoloWatchController> solo;
    private boolean toHost;

    @Inject
    CampaignMenuController(
            Console console,
            Navigation navigation,
            Look look,
            SavedCampaigns saved,
            PlayerRecords records,
            GameRegistry games,
            FilePicker files,
            LongSupplier seeds,
            Provider<CampaignController> campaigns,
            Provider<JoinController> joining,
            Provider<SoloWatchController> solo) {
        this.console = console;
        this.navigation = navigation;
        this.look = look;
        this.saved = saved;
        this.records = records;
        this.games = games;
        this.files = files;
        this.seeds = seeds;
        this.campaigns = campaigns;
        this.joining = joining;
        this.solo = solo;
    }

    /** Shows the list, or goes straight to a new campaign if none is saved. The main button hosts, or plays alone. */
    public void open(boolean hosting) {
        toHost = hosting;
        showList("", () -> {});
    }

    /** Shows the list with the campaign of that name chosen, or else the first. */
    private void showList(String chosenName, Runnable then) {
        console.whenDone(saved.list(), listing -> {
            listing.problems().forEach(console::showError);
            List<CampaignTable.Row> rows = listing.rows();
            if (rows.isEmpty()) {
                showNew(navigation::showStart);
                return;
            }
            CampaignTable.Row first = rows.stream()
                    .filter(row -> row.campaign().name().equals(chosenName))
                    .findFirst()
                    .orElse(rows.get(0));
            CampaignListScreen screen = new CampaignListScreen(
                    look,
                    rows,
                    first,
                    toHost,
                    new CampaignListScreen.Actions(
                            row -> campaigns.get().playAlone(row.id()),
                            row -> joining.get()
                                    .hostCampaign(row.id(), row.campaign().name()),
                            this::export,
                            this::askToDelete,
                            this::importFile,
                            () -> showNew(() -> open(toHost)),
                            navigation::showStart));
            console.show(screen.node(), screen.firstFocus());
            then.run();
        });
    }

    private void showNew(Runnable back) {
        CompletableFuture<ScenarioList> watches =
                records.bestWatches(bests -> ScenarioList.of(games.types(), null, bests));
        console.whenDone(
                saved.freeName(look.text("new-campaign.usual_name")).thenCombine(watches, Map::entry), loaded -> {
                    ScenarioList list = loaded.getValue();
                    Runnable lesson = () -> solo.get()
                            .begin(new WatchChoice(list.lesson(), OptionalLong.empty(), WatchDifficulty.NORMAL));
                    NewCampaignScreen screen = new NewCampaignScreen(
                            look,
                            loaded.getKey(),
                            toHost,
                            new NewCampaignScreen.Actions(
                                    this::begin,
                                    list.lessonWon() ? Optional.empty() : Optional.of(lesson),
                                    this::importFile,
                                    back));
                    console.show(screen.node(), screen.firstFocus());
                });
    }

    private void begin(NewCampaignScreen.Choice choice, Consumer<Throwable> refused) {
        console.whenDone(
                saved.create(choice.name(), seeds.getAsLong(), choice.difficulty(), choice.fit()),
                id -> {
                    if (choice.hosted()) {
                        // If hosting fails, the player is then left on a screen from which they can try again.
                        showList(
                                "",
                                () -> joining.get()
                                        .hostCampaign(id, choice.name().strip()));
                    } else {
                        campaigns.get().playAlone(id);
                    }
                },
                refused);
    }

    private void askToDelete(CampaignTable.Row row) {
        console.ask(
                new Prompt(
                        look.text("campaigns.delete"),
                        look.text("campaigns.delete.title", row.campaign().name()),
                        look.text("campaigns.delete.detail"),
                        Buttons.primary(
                                look, "keep-campaign", look.text("campaigns.delete.keep"), console::dismissQuestion),
                        console.answerButton(
                                "confirm-delete",
                                look.text("campaigns.delete.confirm"),
                                () -> console.whenDone(saved.delete(row.id()), done -> open(toHost)))),
                console::dismissQuestion);
    }

    private void export(CampaignTable.Row row) {
        String suggested =
                NOT_IN_FILE_NAMES.matcher(row.campaign().name()).replaceAll("_") + "." + CampaignFile.EXTENSION;
        files.toSave(look.text("campaigns.export.title"), suggested, List.of(fileKind()))
                .ifPresent(file -> console.whenDone(
                        saved.export(row.id(), file),
                        done -> console.showDialog(
                                look.text("campaigns.export"), look.text("campaigns.export.done"), file.toString()),
                        failure -> explain("campaigns.export", failure)));
    }

    private void importFile() {
        files.toOpen(look.text("new-campaign.import"), fileKind())
                .ifPresent(file -> console.whenDone(
                        saved.importFrom(file),
                        name -> showList(
                                name,
                                () -> console.showDialog(
                                        look.text("campaigns.import"),
                                        look.text("campaigns.import.done", name),
                                        look.text("campaigns.import.detail"))),
                        failure -> explain("campaigns.import", failure)));
    }

    private void explain(String actionKey, Throwable failure) {
        look.play(Sounds.ERROR);
        console.showDialog(look.text(actionKey), look.text(actionKey + ".failed"), ErrorText.describe(failure));
    }

    private FilePicker.Kind fileKind() {
        return new FilePicker.Kind(look.text("campaigns.file_kind"), CampaignFile.EXTENSION);
    }
}
