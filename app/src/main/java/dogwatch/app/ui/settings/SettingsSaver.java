package dogwatch.app.ui.settings;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.HostThread;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import jakarta.inject.Inject;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Saves every change to the settings, and tells the player if the settings file could not be used. */
public final class SettingsSaver {
    private final Console console;
    private final Look look;
    private final HostThread hostThread;
    private final PlayerRecords records;
    private final AtomicReference<@Nullable Preferences> unsaved = new AtomicReference<>();

    @Inject
    SettingsSaver(Console console, Look look, HostThread hostThread, PlayerRecords records) {
        this.console = console;
        this.look = look;
        this.hostThread = hostThread;
        this.records = records;
    }

    /** Returns the preferences that a console starts with. */
    public static Preferences first(SettingsFile.Found found) {
        return found instanceof SettingsFile.Found.Chosen chosen ? chosen.preferences() : Preferences.DEFAULT;
    }

    public void keepIn(SettingsFile file, SettingsFile.Found found) {
        if (found instanceof SettingsFile.Found.LeftAlone left) {
            console.queueDialog(
                    look.text("settings"), look.text("settings.unused"), look.text("settings.left_alone", left.why()));
            return;
        }
        look.preferences().addListener((property, before, chosen) -> save(file, chosen));
        if (found instanceof SettingsFile.Found.SetAside aside) {
            console.queueDialog(
                    look.text("settings"),
                    look.text("settings.unused"),
                    look.text("settings.set_aside", aside.why(), aside.keptAs()));
        } else if (found instanceof SettingsFile.Found.Nothing) {
            console.whenDone(records.earlierSettings(), earlier -> earlier.ifPresent(this::adopt));
        }
    }

    private void adopt(SettingsTable.Earlier earlier) {
        look.change(now -> now.withVolumes(now.volumes().withOn(earlier.sound()))
                .withReducedMotion(earlier.reducedMotion())
                .withClickInsteadOfHold(earlier.clickInsteadOfHold()));
    }

    /** Saves the settings. Only the newest are written, as a slider makes changes faster than the disk. */
    private void save(SettingsFile file, Preferences chosen) {
        if (unsaved.getAndSet(chosen) == null) {
            console.expectSave(this, hostThread.run(() -> file.write(requireNonNull(unsaved.getAndSet(null)))));
        }
    }
}
