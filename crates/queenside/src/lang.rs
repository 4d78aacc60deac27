//! The languages that messages for students come in.

/// The language of a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// The language of a tag or locale name, if messages come in it.
    ///
    /// ```
    /// use queenside::Lang;
    ///
    /// assert_eq!(Lang::from_tag("zh_CN.UTF-8"), Some(Lang::Zh));
    /// assert_eq!(Lang::from_tag("fr"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['_', '-', '.', '@']).next()?;
        match language.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "zh" => Some(Self::Zh),
            _ => None,
        }
    }

    /// The language of the user's locale, or English if messages do not come in it.
    pub fn from_locale() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        // Windows sets none of those.
        #[cfg(windows)]
        let locale = locale.or_else(sys_locale::get_locale);
        locale.and_then(|locale| Self::from_tag(&locale)).unwrap_or_default()
    }

    /// `en` or `zh`.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh")
    }

    /// Chooses between the English and the Chinese form of a message.
    #[doc(hidden)]
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}
