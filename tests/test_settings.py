import pytest

from bot.ops.problems import CannotStart, read_settings
from bot.settings import Settings


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=abc.D-e_f\n",
        "\ufeffDISCORD_TOKEN=abc.D-e_f\r\nLOG_LEVEL=info\r\n",
        'DISCORD_TOKEN = "abc.D-e_f"  \n',
        "export DISCORD_TOKEN='abc.D-e_f' # mine\n",
        "discord_token=Bot abc.D-e_f\nSHARD_COUNT=\nMETRICS_PORT=\nDATABASE_URL=\nOTHER=1",
        "DISCORD_TOKEN=abc.D-e_f\u00a0\n",
    ],
)
def test_the_file_is_read_as_people_save_it(env_file, saved):
    env_file.write_bytes(saved.encode())
    settings = Settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level, settings.shard_count) == (
        "abc.D-e_f",
        "INFO",
        None,
    )
    assert "abc" not in repr(settings)


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("sqlite:///games.db", "sqlite+aiosqlite:///games.db"),
        ("sqlite+aiosqlite:////data/games.db", "sqlite+aiosqlite:////data/games.db"),
        ("postgres://me:p%40ss@db/snow", "postgresql+asyncpg://me:p%40ss@db/snow"),
        ("postgresql://db/snow?sslmode=require", "postgresql+asyncpg://db/snow?ssl=require"),
    ],
)
def test_a_plain_database_url_gets_its_driver(env_file, given, used):
    assert Settings(database_url=given).database_url == used


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("postgresql://me:top@secret@db/snow", "write an @ in the password as %40"),
        ("postgresql://me:secret@db/snow?sslmode=require&channel_binding=require", "remove channel_binding from"),
    ],
)
def test_a_database_url_that_cannot_work_names_the_cause_and_not_the_password(env_file, given, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        Settings(database_url=given)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("typed", ["0,1,2", "0, 1, 2", "[0, 1, 2]", "0-2", "2 1 0", "0 - 1;2"])
def test_shard_ids_are_read_as_people_list_them(env_file, typed):
    env_file.write_text(f"SHARD_COUNT=4\nSHARD_IDS={typed}\n")
    assert Settings().shard_ids == (0, 1, 2)


@pytest.mark.parametrize("typed", ["2.5", "2,5", "2.5s", "2,5 Seconds"])
def test_the_linger_is_read_as_people_write_seconds(env_file, typed):
    env_file.write_text(f"REPLAY_LINGER={typed}\n")
    assert Settings().replay_linger == 2.5


def test_the_example_file_is_valid_with_every_line_switched_on(env_file, request):
    example = (request.config.rootpath / ".env.example").read_text()
    lines = [line.removeprefix("#") for line in example.splitlines() if "=" in line and not line.startswith("# ")]
    env_file.write_text("\n".join(lines))
    assert {line.split("=")[0].lower() for line in lines} == set(Settings.model_fields)
    assert Settings().shard_ids == (0, 1)


def test_the_public_address_is_read_as_people_write_it_or_the_cause_is_named(env_file):
    for typed in ("https://play.example.com", " HTTPS://Play.Example.com/ ", "play.example.com"):
        assert Settings(web_url=typed).web_url == "https://play.example.com/"
    for typed, cause in (("ftp://example.com", "as in https"), ("https://example.com/#top", "plain address")):
        with pytest.raises(ValueError, match=cause):
            Settings(web_url=typed)


@pytest.mark.parametrize(("typed", "days"), [("14", 14), ("14 days", 14), ("1d", 1), ("0", 0), ("Off", 0)])
def test_the_days_of_backups_are_read_as_people_write_them(env_file, typed, days):
    env_file.write_text(f"BACKUP_DAYS={typed}\n")
    assert Settings().backup_days == days


def test_the_data_folder_holds_the_default_database_and_a_bad_token_is_the_only_complaint(env_file):
    assert Settings(data_dir="here").deletion_record == env_file.parent / "here" / "snowflick.db.deletions"
    env_file.write_text("DISCORD_TOKEN=<the token>\n")
    with pytest.raises(CannotStart) as problem:
        read_settings()
    assert "DISCORD_TOKEN" in str(problem.value) and "DATABASE_URL" not in str(problem.value)


def test_postgres_has_a_record_of_deletions_for_each_bot_whatever_its_database_or_latest_token(env_file):
    def record(name, token):
        return Settings(database_url=f"postgresql://db/{name}", discord_token=token).deletion_record

    assert record("live", "bot.old.secret") == record("restored", "bot.new.secret") != record("live", "testbot.a.b")
