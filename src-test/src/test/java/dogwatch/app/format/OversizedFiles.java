package dogwatch.app.format;

import dogwatch.app.format.LimitsTest.Reader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.sound.sampled.AudioFileFormat;

/** Writes a file that is far past each limit in the docs. */
final class OversizedFiles {
    private static final int MEGABYTE = TextFiles.MEGABYTE;
    private static final String CHART = "#BPMS:0=120;#NOTES:dance-single::Easy:3:0:\n";
    private static final String LAMPS = "{address: '127.0.0.1', fixtures: [";

    /** A file, who reads it, and words that its refusal must hold. */
    record Case(Reader reader, Path file, String refusal) {}

    private final List<Case> cases = new ArrayList<>();
    private final Path folder;

    OversizedFiles(Path folder) {
        this.folder = folder;
    }

    List<Case> write() throws IOException {
        largeFiles();
        scenarios();
        media();
        lightsAndSongs();
        archives();
        return cases;
    }

    private void add(Reader reader, String name, byte[] bytes, String refusal) throws IOException {
        cases.add(new Case(reader, Files.write(folder.resolve(name), bytes), refusal));
    }

    private void add(Reader reader, String name, String text, String refusal) throws IOException {
        add(reader, name, text.getBytes(StandardCharsets.UTF_8), refusal);
    }

    /** The file has 3 GB, and takes no room on the disk. */
    private Path huge(String name) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(3072L * MEGABYTE);
        }
        return folder.resolve(name);
    }

    private void largeFiles() throws IOException {
        cases.add(new Case(Reader.SCENARIO, huge("huge.json"), "limit of 5 MB"));
        cases.add(new Case(Reader.SCENARIO, huge("huge.zip"), "limit of 25 MB"));
        cases.add(new Case(Reader.LIGHTS, huge("huge-lights.json"), "limit of 1 MB"));
        cases.add(new Case(Reader.SETTINGS, huge("settings.json").getParent(), "limit of 1 MB"));
        cases.add(new Case(Reader.RECORDING, huge("huge.jsonl"), "limit of 32 MB"));
        cases.add(new Case(Reader.SONG, huge("huge.sm"), "limit of 2 MB"));
        cases.add(new Case(Reader.SOUND, huge("huge.ogg"), "limit of 512 MB"));
        cases.add(new Case(Reader.CAMPAIGN, huge("huge.dogwatch"), "limit of 64 MB"));
        huge("huge.png");
        scenario("huge-picture", outcome("show_picture", "huge.png"), "limit of 4 MB");
        scenario("huge-sound", outcome("play_sound", "huge.ogg"), "limit of 8 MB");
        add(Reader.RECORDING, "blank.jsonl", "\n".repeat(12 * MEGABYTE), "empty");
    }

    private void scenario(String name, String keys, String refusal) throws IOException {
        add(Reader.SCENARIO, name + ".json", "{version: 3, name: 'Big', " + keys + "}", refusal);
    }

    private static String outcome(String type, String target) {
        return "events: {outcomes: {type: '" + type + "', target: '" + target + "'}}";
    }

    private static String many(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(Collectors.joining(","));
    }

    private void scenarios() throws IOException {
        String cue = "{type: 'cue', value: 'x'},";
        scenario("deep", "tasks: " + "[".repeat(4 * MEGABYTE), "deeper than 64");
        scenario(
                "deep-conditions",
                "events: {when: " + "{not: ".repeat(50) + "{flag: 'x'}" + "}".repeat(51),
                "limit of 4 levels");
        scenario("long-list", "tasks: [" + "{},".repeat(100_000) + "]", "limit of 500");
        scenario("many-values", "tasks: [" + "0,".repeat(2 * MEGABYTE) + "]", "limit of 500000 values");
        scenario("many-repeats", "duration: 86400, events: [" + "{every: 1},".repeat(400) + "]", "5000 events");
        scenario(
                "repeated-outcomes",
                "duration: 4900, events: {every: 1, outcomes: [" + cue.repeat(500) + "]}",
                "100000 outcomes");
        scenario("long-text", "description: '" + "x".repeat(4 * MEGABYTE) + "'", "400 characters");
        scenario("long-watch", "duration: 1e15", "86400");
        scenario("many-mistakes", "x: 1,".repeat(400_000), "50");
    }

    private void media() throws IOException {
        byte[] png = TestMedia.png(1, 1);
        ByteBuffer.wrap(png).putInt(16, 2_000_000_000).putInt(20, 2_000_000_000);
        Files.write(folder.resolve("wide.png"), png);
        scenario("wide-png", outcome("show_picture", "wide.png"), "4096 a side");
        byte[] jpeg = TestMedia.jpeg(1, 1);
        int frame = new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\u00ff\u00c0");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) 65_000).putShort(frame + 7, (short) 65_000);
        Files.write(folder.resolve("wide.jpg"), jpeg);
        scenario("wide-jpeg", outcome("show_picture", "wide.jpg"), "4096 a side");
        Files.write(folder.resolve("long.ogg"), TestMedia.ogg("silence-125-s-192k"));
        scenario("long-sound", outcome("play_sound", "long.ogg"), "120 seconds");

        byte[] wav = TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 1);
        add(
                Reader.SOUND,
                "fast.wav",
                littleEndian(wav).putInt(24, 2_000_000_000).array(),
                "192000 samples");
        add(
                Reader.SOUND,
                "wide.wav",
                littleEndian(wav).putShort(22, (short) 30_000).array(),
                "8 channels");
        byte[] ogg = TestMedia.ogg("tone-mono");
        add(
                Reader.SOUND,
                "wide.ogg",
                TestMedia.withOggChecksums(littleEndian(ogg).put(39, (byte) 255).array()),
                "8 channels");
        add(Reader.SOUND, "endless.ogg", endlessPacket(ogg), "16 MB");
        add(Reader.SOUND, "tagged.mp3", "ID3\3\0\0\177\177\177\177", "damaged");

        for (int index = 0; index < 400; index++) {
            Files.write(folder.resolve(index + ".png"), TestMedia.png(1, 1));
        }
        scenario("many-pictures", pictures(400, ""), "100 files");
        for (int index = 0; index < 40; index++) {
            try (RandomAccessFile file = new RandomAccessFile(
                    Files.write(folder.resolve("big" + index + ".png"), TestMedia.png(1, 1))
                            .toFile(),
                    "rw")) {
                file.setLength(4 * MEGABYTE);
            }
        }
        scenario("heavy-pictures", pictures(40, "big"), "20 MB");
    }

    /** Returns the file's first page, and then 20 MB of a packet that never ends. */
    private static byte[] endlessPacket(byte[] ogg) {
        int firstPage = 58;
        int body = 255 * 255;
        byte[] lacing = new byte[256];
        Arrays.fill(lacing, (byte) 255);
        ByteBuffer file = ByteBuffer.allocate(firstPage + 320 * (26 + lacing.length + body))
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ogg, 0, firstPage);
        for (int page = 1; file.hasRemaining(); page++) {
            file.put(ogg, 0, 5)
                    .put((byte) (page == 1 ? 0 : 1))
                    .putLong(-1)
                    .put(ogg, 14, 4)
                    .putInt(page)
                    .putInt(0)
                    .put(lacing)
                    .put(new byte[body]);
        }
        return TestMedia.withOggChecksums(file.array());
    }

    private static String pictures(int count, String prefix) {
        return "events: {outcomes: ["
                + many(count, index -> "{type: 'show_picture', target: '" + prefix + index + ".png'}") + "]}";
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void lightsAndSongs() throws IOException {
        add(
                Reader.LIGHTS,
                "many-lamps.json",
                LAMPS + many(15_000, index -> lamp(index, 1 + index / 512, "")) + "]}",
                "limit of 512");
        add(Reader.LIGHTS, "many-universes.json", LAMPS + many(500, index -> lamp(index, 1 + index, "")) + "]}", "16");
        add(
                Reader.LIGHTS,
                "many-rules.json",
                LAMPS + lamp(0, 1, "rules: [" + "{},".repeat(300_000) + "]") + "]}",
                "limit of 50");
        add(Reader.SONG, "many-notes.sm", CHART + "1111\n".repeat(400_000) + ";", "3000 notes");
        add(Reader.SONG, "long.sm", CHART + ",".repeat(2_000_000) + "1000\n;", "10 minutes");
        add(Reader.SONG, "many-tempos.sm", CHART.replace("0=120", "1=1,".repeat(500_000)) + "1000\n;", "2000 entries");
        add(Reader.SONG, "many-tags.sm", "#A:;".repeat(500_000), "not a song");
        byte[] notes = HexFormat.of().parseHex("00903c5a" + "013e5a003e00".repeat(340_000) + "00ff2f00");
        add(
                Reader.SONG,
                "many-notes.mid",
                ByteBuffer.allocate(22 + notes.length)
                        .put(HexFormat.of().parseHex("4d546864000000060000000178004d54726b"))
                        .putInt(notes.length)
                        .put(notes)
                        .array(),
                "limit of");
    }

    private static String lamp(int index, int universe, String more) {
        return "{id: " + index + ", type: 'dimmer', channel: " + (1 + index % 512) + ", universe: " + universe + ", "
                + more + "}";
    }

    private void archives() throws IOException {
        byte[] gigabytes = deflatedSpaces(3072);
        add(Reader.SCENARIO, "bomb.zip", zipOf("story.json", gigabytes), "limit of 5 MB");
        add(
                Reader.CAMPAIGN,
                "bomb.dogwatch",
                ByteBuffer.allocate(10 + gigabytes.length)
                        .put(HexFormat.of().parseHex("1f8b0800000000000000"))
                        .put(gigabytes)
                        .array(),
                "limit of 64 MB");
        add(Reader.BACKUP, "bomb-backup.zip", zipOf("voyage.mv.db", gigabytes), "damaged");
        add(Reader.BACKUP, "huge-backup.zip", claiming("voyage.mv.db", 1L << 40), "4 GB");
        byte[] database = Files.readAllBytes(Path.of("src/test/resources/golden/voyage-v8.mv.db"));
        add(
                Reader.BACKUP,
                "huge-checksum.zip",
                TestMedia.zip(Map.of(
                        "voyage.mv.db",
                        Arrays.copyOf(database, database.length / 2),
                        "voyage.mv.db.check",
                        new byte[60 * MEGABYTE])),
                "damaged");
        add(
                Reader.SCENARIO,
                "many-files.zip",
                TestMedia.zip(IntStream.range(0, 20_000)
                        .boxed()
                        .collect(Collectors.toMap(String::valueOf, index -> new byte[0]))),
                "500 files");
    }

    /** Deflates one megabyte and repeats the result, which takes no time. */
    private static byte[] deflatedSpaces(int megabytes) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
        deflater.setInput(" ".repeat(MEGABYTE).getBytes(StandardCharsets.UTF_8));
        byte[] block = new byte[MEGABYTE];
        int length = deflater.deflate(block, 0, block.length, Deflater.FULL_FLUSH);
        deflater.end();
        ByteBuffer all = ByteBuffer.allocate(length * megabytes + 2);
        IntStream.range(0, megabytes).forEach(each -> all.put(block, 0, length));
        return all.put((byte) 3).put((byte) 0).array();
    }

    /** Returns a zip of one file, which claims to be as small as its deflated bytes. */
    private static byte[] zipOf(String name, byte[] deflated) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        CRC32 checksum = new CRC32();
        checksum.update(deflated);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(deflated.length);
        entry.setCrc(checksum.getValue());
        ByteBuffer zip = ByteBuffer.wrap(zipOf(entry, deflated));
        zip.order(ByteOrder.LITTLE_ENDIAN)
                .putShort(8, (short) ZipEntry.DEFLATED)
                .putShort(directoryOf(zip) + 10, (short) ZipEntry.DEFLATED);
        return zip.array();
    }

    /** Returns a zip of one empty file, which claims that size in a Zip64 field. */
    private static byte[] claiming(String name, long size) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setExtra(littleEndian(new byte[12])
                .putShort((short) 0x7777)
                .putShort((short) 8)
                .putLong(size)
                .array());
        ByteBuffer zip = ByteBuffer.wrap(zipOf(entry, new byte[0]));
        zip.order(ByteOrder.LITTLE_ENDIAN)
                .putInt(directoryOf(zip) + 24, -1)
                .putShort(directoryOf(zip) + 46 + name.length(), (short) 1);
        return zip.array();
    }

    private static byte[] zipOf(ZipEntry entry, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(entry);
            zip.write(content);
        }
        return bytes.toByteArray();
    }

    private static int directoryOf(ByteBuffer zip) {
        return zip.getInt(zip.capacity() - 6);
    }
}
