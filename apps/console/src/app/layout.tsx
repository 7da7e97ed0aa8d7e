import { GeistMono } from 'geist/font/mono';
import { GeistSans } from 'geist/font/sans';
import { ThemeProvider } from 'next-themes';
import { Suspense, type ReactNode } from 'react';
import { Toasts } from '@/shell/toasts.tsx';
import './theme.css';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`} suppressHydrationWarning>
      <body>
        <ThemeProvider attribute="class" storageKey="keelson.theme" disableTransitionOnChange>
          <Suspense>{children}</Suspense>
          <Toasts />
        </ThemeProvider>
      </body>
    </html>
  );
}
