package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.scenario.MediaFile;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Loads and checks the pictures and sounds that a scenario names. Each mistake is reported where the file is named. */
final class MediaReader {
    private static final int MOST_PICTURE_MEGABYTES = 4;
    private static final int MOST_SOUND_MEGABYTES = 8;
    private static final int MOST_MEGABYTES_IN_ALL = 20;
    private static final int MOST_FILES = 100;

    private final ScenarioFolder folder;
    private final Map<String, MediaFile> files = new LinkedHashMap<>();
    private final Set<List<String>> checked = new HashSet<>();
    private long bytesRead;

    /** Creates a reader that also knows the files which a running watch already has. */
    MediaReader(ScenarioFolder folder, List<MediaFile> loaded) {
        this.folder = folder;
        loaded.forEach(file -> files.put(file.name(), file));
    }

    List<MediaFile> files() {
        return List.copyOf(files.values());
    }

    /** Loads a picture, and returns its name. */
    String picture(LenientJsonNode given) {
        return load(given, "picture", MOST_PICTURE_MEGABYTES, PictureCheck::problem);
    }

    /** Loads a sound, and returns its name. */
    String sound(LenientJsonNode given) {
        return load(given, "sound", MOST_SOUND_MEGABYTES, SoundCheck::problem);
    }

    private String load(
            LenientJsonNode given, String kind, int mostMegabytes, Function<byte[], Optional<String>> check) {
        String typed = given.words(ScenarioIds.LONGEST_LINE).replace('\\', '/');
        List<String> steps = Stream.of(typed.split("/"))
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .toList();
        String name = String.join("/", steps);
        if (typed.startsWith("/") || typed.contains(":") || steps.contains("..")) {
            given.reportError(ErrorText.say("media.leaves_folder", typed));
        } else if (given.isValid() && checked.add(List.of(kind, name))) {
            try {
                check.apply(bytes(name, mostMegabytes))
                        .ifPresent(problem -> given.reportError(ErrorText.say("media.problem", name, problem)));
            } catch (UserError unreadable) {
                given.reportError(String.valueOf(unreadable.getMessage()));
            }
        }
        return name;
    }

    private byte[] bytes(String name, int mostMegabytes) {
        MediaFile known = files.get(name);
        if (known != null) {
            return known.bytes();
        }
        refuseIfOverTheLimit(files.size() + 1);
        byte[] bytes = folder.bytes(name, mostMegabytes);
        bytesRead += bytes.length;
        refuseIfOverTheLimit(files.size() + 1);
        files.put(name, MediaFile.of(name, bytes));
        return bytes;
    }

    private void refuseIfOverTheLimit(int count) {
        if (count > MOST_FILES || bytesRead > MOST_MEGABYTES_IN_ALL * (long) TextFiles.MEGABYTE) {
            throw new UserError(ErrorText.say("media.too_much", MOST_FILES, MOST_MEGABYTES_IN_ALL));
        }
    }
}
